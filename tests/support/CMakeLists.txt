add_library(neonhold_test_support STATIC background.cpp support.cpp)
target_include_directories(neonhold_test_support PUBLIC ..)
target_link_libraries(neonhold_test_support PUBLIC neonhold_content GTest::gmock GTest::gtest_main)

add_library(neonhold_test_play STATIC play.cpp)
target_link_libraries(neonhold_test_play PUBLIC neonhold_test_support neonhold_playtest)

foreach(library neonhold_test_support neonhold_test_play)
  target_compile_options(${library} PRIVATE -O1 -g0)
  target_precompile_headers(${library} REUSE_FROM precompiled_tests)
endforeach()
