# Two sets of library headers, each compiled once. They take about two fifths of the time off a build and off clang-tidy.
set(CMAKE_PCH_WARN_INVALID OFF) # A file with flags of its own reads the headers as text.

add_library(neonhold_flags INTERFACE)
# Jolt needs AVX2, so everything may use it.
target_compile_options(neonhold_flags INTERFACE -mavx2 -mbmi -mpopcnt -mlzcnt -mf16c -mfpmath=sse -pthread -fpch-preprocess)
target_link_libraries(neonhold_flags INTERFACE glm::glm-header-only)
target_compile_definitions(neonhold_flags INTERFACE GLM_FORCE_CTOR_INIT GLM_FORCE_XYZW_ONLY GLM_FORCE_DEPTH_ZERO_TO_ONE)

function(neonhold_precompile name)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/empty.cpp CONTENT "")
  add_library(precompiled_${name} OBJECT ${PROJECT_BINARY_DIR}/generated/empty.cpp)
  target_link_libraries(precompiled_${name} PRIVATE neonhold_flags)
  target_precompile_headers(precompiled_${name} PRIVATE
    <algorithm> <array> <chrono> <cmath> <deque> <filesystem> <format> <functional> <map> <memory> <numeric> <optional>
    <ranges> <span> <string> <thread> <variant> <vector> <glm/common.hpp> <glm/ext/quaternion_common.hpp>
    <glm/ext/quaternion_float.hpp> <glm/ext/quaternion_geometric.hpp> <glm/geometric.hpp> ${ARGN})
endfunction()

neonhold_precompile(common)
neonhold_precompile(tests <gmock/gmock.h>)
target_compile_options(precompiled_tests PRIVATE -O1 -g0)
target_link_libraries(precompiled_tests PRIVATE GTest::gmock) # For its macros, which must be the same as a test's.
