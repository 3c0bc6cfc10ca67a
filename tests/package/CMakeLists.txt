neonhold_tests(package RUNS_GAME)
target_compile_definitions(package_tests PRIVATE CMAKE="${CMAKE_COMMAND}" BUILD="${PROJECT_BINARY_DIR}"
                                                 TOOLCHAIN="${CMAKE_PREFIX_PATH}")
