neonhold_tests(tutorial RUNS_GAME USES tutorial game)
