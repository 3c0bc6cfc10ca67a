neonhold_tests(layers)
get_property(layers GLOBAL PROPERTY NEONHOLD_LAYERS)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/layers.txt CONTENT "${layers}")
