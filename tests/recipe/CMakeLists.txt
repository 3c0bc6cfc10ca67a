neonhold_tests(recipe USES content nav physics LIBRARIES rapidcheck Jolt::Jolt)
