# This folder stands alone: add_subdirectory it, after making or finding a Jolt target.
cmake_minimum_required(VERSION 3.25)
project(neonhold_grab VERSION 0.1.0 LANGUAGES CXX)

if(NOT TARGET Jolt AND NOT TARGET Jolt::Jolt)
  find_package(Jolt CONFIG REQUIRED)
endif()

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(neonhold_grab STATIC ${sources})
add_library(neonhold::grab ALIAS neonhold_grab)
set_target_properties(neonhold_grab PROPERTIES EXPORT_NAME grab POSITION_INDEPENDENT_CODE ON)
target_compile_features(neonhold_grab PUBLIC cxx_std_20)
target_include_directories(neonhold_grab PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(neonhold_grab PUBLIC $<BUILD_INTERFACE:$<IF:$<TARGET_EXISTS:Jolt>,Jolt,Jolt::Jolt>>
                                           $<INSTALL_INTERFACE:Jolt::Jolt>)
# The joint derives from a class of Jolt's, which has no RTTI. A fused multiply-add would break determinism.
target_compile_options(neonhold_grab PRIVATE "$<IF:$<CXX_COMPILER_ID:MSVC>,/GR-;/fp:precise,-fno-rtti;-ffp-contract=off>")

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/neonhold)
write_basic_package_version_file(neonholdConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS neonhold_grab EXPORT neonholdTargets ARCHIVE COMPONENT grab INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE COMPONENT grab)
install(EXPORT neonholdTargets NAMESPACE neonhold:: DESTINATION ${package} COMPONENT grab)
install(FILES cmake/neonholdConfig.cmake ${PROJECT_BINARY_DIR}/neonholdConfigVersion.cmake DESTINATION ${package}
        COMPONENT grab)

if(CMAKE_PROJECT_NAME STREQUAL neonhold)
  add_subdirectory(bench)
endif()
