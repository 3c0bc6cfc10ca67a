neonhold_tests(flock USES flock gpu game playtest LIBRARIES rapidcheck rapidcheck_gtest)
