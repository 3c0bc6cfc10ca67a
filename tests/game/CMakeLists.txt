neonhold_tests(game USES game playtest)
