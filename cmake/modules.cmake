include(GoogleTest)

function(neonhold_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list ${lists})
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Makes the current folder the library neonhold_NAME. USES lists every folder whose headers it may include;
# tests/layers holds each #include against that list. LIBRARIES are private, PUBLIC_LIBRARIES show in its headers.
function(neonhold_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES;PUBLIC_LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(neonhold_${name} STATIC ${sources})
  list(TRANSFORM module_USES PREPEND neonhold_ OUTPUT_VARIABLE used)
  target_link_libraries(neonhold_${name} PUBLIC ${used} ${module_PUBLIC_LIBRARIES} PRIVATE ${module_LIBRARIES})
  target_precompile_headers(neonhold_${name} REUSE_FROM precompiled_common)
  list(JOIN module_USES " " allowed)
  set_property(GLOBAL APPEND_STRING PROPERTY NEONHOLD_LAYERS "${name} ${allowed}\n")
endfunction()

# Makes the current folder the test program NAME_tests. RUNS_GAME: its tests start the real binary.
function(neonhold_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 tests "RUNS_GAME" "" "USES;LIBRARIES")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  list(TRANSFORM tests_USES PREPEND neonhold_)
  target_link_libraries(${name}_tests PRIVATE neonhold_test_support ${tests_USES} ${tests_LIBRARIES})
  target_compile_options(${name}_tests PRIVATE -O1 -g0) # Halves their compile time.
  target_precompile_headers(${name}_tests REUSE_FROM precompiled_tests)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(tests_RUNS_GAME)
    add_dependencies(${name}_tests neonhold)
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_PREFIX ${name}.
                       PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()
