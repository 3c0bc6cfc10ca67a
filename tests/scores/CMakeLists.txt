neonhold_tests(scores RUNS_GAME USES scores screens LIBRARIES nlohmann_json::nlohmann_json SQLiteCpp)
