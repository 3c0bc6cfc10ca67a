neonhold_module(nav USES core content physics LIBRARIES Recast::Recast zstd::libzstd_shared)
set_source_files_properties(clearance.cpp PROPERTIES COMPILE_OPTIONS -O3) # Vectorises the bake.
