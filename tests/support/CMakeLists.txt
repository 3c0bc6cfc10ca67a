add_library(neonhold_test_support STATIC support.cpp)
target_include_directories(neonhold_test_support PUBLIC ..)
target_link_libraries(neonhold_test_support PUBLIC neonhold_content GTest::gmock GTest::gtest_main)
