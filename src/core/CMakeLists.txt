neonhold_module(core PUBLIC_LIBRARIES glm::glm-header-only Threads::Threads LIBRARIES Jolt::Jolt ${XXHASH_LIBRARY})
target_include_directories(neonhold_core PUBLIC ${PROJECT_SOURCE_DIR}/src)
# Jolt needs AVX2, so everything may use it.
target_compile_options(neonhold_core PUBLIC -mavx2 -mbmi -mpopcnt -mlzcnt -mf16c)
target_compile_definitions(neonhold_core PUBLIC GLM_FORCE_CTOR_INIT GLM_FORCE_XYZW_ONLY GLM_FORCE_DEPTH_ZERO_TO_ONE)
