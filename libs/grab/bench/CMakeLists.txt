# The tests run the same trials as the benchmark.
add_library(grab_trials STATIC stage.cpp trials.cpp)
target_include_directories(grab_trials PUBLIC .)
target_link_libraries(grab_trials PUBLIC neonhold::grab)
target_compile_options(grab_trials PUBLIC -fno-rtti PRIVATE -O1)

add_executable(grab_bench main.cpp)
target_link_libraries(grab_bench PRIVATE grab_trials)
set_target_properties(grab_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

# The tests build the example as another project would. This builds it with the game's warnings, for the linter too.
add_executable(grab_example ../example/main.cpp)
target_link_libraries(grab_example PRIVATE neonhold::grab)
target_compile_options(grab_example PRIVATE -fno-rtti -O0)
set_target_properties(grab_example PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
