neonhold_tests(models USES content)
