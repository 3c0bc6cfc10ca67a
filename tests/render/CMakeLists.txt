neonhold_tests(render RUNS_GAME USES render)
