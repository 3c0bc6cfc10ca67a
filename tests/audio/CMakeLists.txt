neonhold_tests(audio USES audio)
