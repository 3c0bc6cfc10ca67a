neonhold_tests(game RUNS_GAME USES flock game playtest)
