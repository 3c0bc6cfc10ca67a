neonhold_module(nav USES core content physics LIBRARIES Recast::Recast zstd::libzstd_shared)
set_source_files_properties(clearance.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O3) # Vectorises the bake.
