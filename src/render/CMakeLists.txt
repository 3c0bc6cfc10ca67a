neonhold_module(render USES core content view gpu LIBRARIES SDL3::SDL3)
# It runs for every enemy.
set_source_files_properties(crowd.cpp PROPERTIES COMPILE_OPTIONS "-O3;-freciprocal-math" SKIP_PRECOMPILE_HEADERS ON)
