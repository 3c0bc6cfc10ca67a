neonhold_module(playtest USES core content view physics nav flock game LIBRARIES nlohmann_json::nlohmann_json)
