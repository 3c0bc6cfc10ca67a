neonhold_tests(sim RUNS_GAME LIBRARIES nlohmann_json::nlohmann_json)
