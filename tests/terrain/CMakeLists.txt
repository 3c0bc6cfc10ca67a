neonhold_tests(terrain RUNS_GAME USES render test_play LIBRARIES PNG::png)
