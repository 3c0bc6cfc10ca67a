neonhold_tests(settings USES settings)
