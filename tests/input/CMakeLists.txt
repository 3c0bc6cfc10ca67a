neonhold_tests(input USES input LIBRARIES SDL3::SDL3)
