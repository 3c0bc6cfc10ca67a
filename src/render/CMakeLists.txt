neonhold_module(render USES core content view gpu LIBRARIES SDL3::SDL3)
set_source_files_properties(crowd.cpp PROPERTIES COMPILE_OPTIONS "-O3;-freciprocal-math") # It runs for every enemy.
