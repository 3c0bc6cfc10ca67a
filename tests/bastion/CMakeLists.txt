neonhold_tests(bastion RUNS_GAME USES test_play)
