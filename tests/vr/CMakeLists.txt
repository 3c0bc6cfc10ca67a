neonhold_tests(vr RUNS_GAME USES xr input test_play)
target_sources(vr_tests PRIVATE ../window/desktop.cpp)
