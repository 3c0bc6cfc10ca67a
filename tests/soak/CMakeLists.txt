neonhold_tests(soak USES app)
