neonhold_module(bench USES core content view physics nav flock game playtest
                LIBRARIES Recast::Recast Recast::Detour Recast::DetourCrowd nlohmann_json::nlohmann_json)
target_include_directories(neonhold_bench PUBLIC ${PROJECT_SOURCE_DIR})
