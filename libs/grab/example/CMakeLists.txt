cmake_minimum_required(VERSION 3.25)
project(climber LANGUAGES CXX)

# -DGRAB_SOURCE=path/to/libs/grab builds the library here, against this project's Jolt. Without it, use an installed one.
if(GRAB_SOURCE)
  find_package(Jolt CONFIG REQUIRED)
  add_subdirectory(${GRAB_SOURCE} grab)
else()
  find_package(neonhold CONFIG REQUIRED)
endif()

add_executable(climber main.cpp)
target_link_libraries(climber PRIVATE neonhold::grab)
target_compile_options(climber PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/GR-,-fno-rtti>) # As Jolt is built.
