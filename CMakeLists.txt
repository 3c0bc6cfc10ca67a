cmake_minimum_required(VERSION 3.29)
project(neonhold VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# A fused multiply-add rounds differently, and would give another state hash on another processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -Werror)
# RUNPATH, not RPATH: the player's graphics driver must load the system's libraries, not ours.
add_link_options(LINKER:--enable-new-dtags)
# The toolchain alone. CMake would add the folder that holds Recast, whose other libraries may be too old.
set(CMAKE_SKIP_RPATH ON)
add_link_options(LINKER:-rpath,${CMAKE_PREFIX_PATH}/lib)

include(cmake/dependencies.cmake)
include(cmake/precompiled.cmake)
include(cmake/modules.cmake)

enable_testing()
neonhold_add_folders(libs)
neonhold_add_folders(src)
add_subdirectory(bench)
neonhold_add_folders(tests)
include(cmake/install.cmake)
