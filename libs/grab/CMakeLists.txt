# This folder stands alone: add_subdirectory it, after making or finding a Jolt target.
cmake_minimum_required(VERSION 3.25)
project(neonhold_grab VERSION 0.1.0 LANGUAGES CXX)

set(jolt Jolt::Jolt)
if(TARGET Jolt)
  set(jolt Jolt)
elseif(NOT TARGET Jolt::Jolt)
  find_package(Jolt CONFIG REQUIRED)
endif()

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(neonhold_grab STATIC ${sources})
add_library(neonhold::grab ALIAS neonhold_grab)
set_target_properties(neonhold_grab PROPERTIES EXPORT_NAME grab POSITION_INDEPENDENT_CODE ON)
target_compile_features(neonhold_grab PUBLIC cxx_std_20)
target_include_directories(neonhold_grab PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(neonhold_grab PUBLIC ${jolt})
# The joint derives from a class of Jolt's, which has no RTTI. A fused multiply-add would break determinism.
target_compile_options(neonhold_grab PRIVATE "$<IF:$<CXX_COMPILER_ID:MSVC>,/GR-;/fp:precise,-fno-rtti;-ffp-contract=off>")

# The installed package finds an installed Jolt, so a build against the caller's own one installs nothing.
get_target_property(jolt_is_installed ${jolt} IMPORTED)
if(jolt_is_installed)
  include(cmake/install.cmake)
endif()

if(CMAKE_PROJECT_NAME STREQUAL "neonhold")
  add_subdirectory(bench)
endif()
