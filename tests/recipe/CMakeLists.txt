neonhold_tests(recipe USES content LIBRARIES rapidcheck Jolt::Jolt)
