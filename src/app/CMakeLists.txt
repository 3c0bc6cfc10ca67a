neonhold_module(app USES core content view physics nav flock game inspect playtest tutorial replay scores bench settings gpu render audio ui input screens xr
                LIBRARIES CLI11::CLI11 SDL3::SDL3)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS NEONHOLD_VERSION="${PROJECT_VERSION}"
                                                        SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O0) # CLI11 is slow to optimise.
