neonhold_tests(import RUNS_GAME USES inspect test_play)
