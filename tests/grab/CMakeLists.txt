neonhold_tests(grab LIBRARIES grab_trials)
set_target_properties(grab_tests PROPERTIES DISABLE_PRECOMPILE_HEADERS ON) # It has no RTTI, and the header has.

foreach(way installed subdirectory)
  add_test(NAME grab.example_${way}
           COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DSOURCE=${PROJECT_SOURCE_DIR}/libs/grab -DBUILD=${PROJECT_BINARY_DIR}
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/build_example.cmake)
endforeach()
