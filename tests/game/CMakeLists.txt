neonhold_tests(game RUNS_GAME USES flock test_play)
