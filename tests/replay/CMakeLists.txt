add_library(replay_takes STATIC tools/takes.cpp)
target_link_libraries(replay_takes PUBLIC neonhold_playtest neonhold_replay)
target_include_directories(replay_takes PUBLIC tools)
target_precompile_headers(replay_takes REUSE_FROM precompiled_common)

neonhold_tests(replay RUNS_GAME LIBRARIES replay_takes neonhold_test_play rapidcheck)
target_compile_options(replay_tests PRIVATE -Wno-deprecated-declarations) # rapidcheck's headers use aligned_storage.

add_executable(replay_figures tools/figures.cpp)
target_link_libraries(replay_figures PRIVATE replay_takes)
target_precompile_headers(replay_figures REUSE_FROM precompiled_common)
set_target_properties(replay_figures PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Only so that it keeps compiling. scripts/fuzz builds and runs it.
add_library(replay_fuzz OBJECT tools/fuzz.cpp)
target_link_libraries(replay_fuzz PRIVATE neonhold_replay)
target_precompile_headers(replay_fuzz REUSE_FROM precompiled_common)
