neonhold_module(content USES core
                LIBRARIES assimp::assimp Jolt::Jolt nlohmann_json::nlohmann_json PNG::png tomlplusplus::tomlplusplus)
set_source_files_properties(gltf/package.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-O1;-g0") # Halves its compile time.
