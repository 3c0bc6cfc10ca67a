neonhold_module(core PUBLIC_LIBRARIES neonhold_flags Threads::Threads LIBRARIES Jolt::Jolt ${XXHASH_LIBRARY})
target_include_directories(neonhold_core PUBLIC ${PROJECT_SOURCE_DIR}/src)
