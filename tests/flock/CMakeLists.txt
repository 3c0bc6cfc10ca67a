neonhold_tests(flock USES flock gpu game playtest LIBRARIES rapidcheck rapidcheck_gtest)
target_compile_options(flock_tests PRIVATE -Wno-deprecated-declarations) # rapidcheck's headers use aligned_storage.
