neonhold_tests(hands USES test_play LIBRARIES nlohmann_json::nlohmann_json)
