neonhold_tests(mods RUNS_GAME USES app)
target_sources(mods_tests PRIVATE ../window/desktop.cpp)
