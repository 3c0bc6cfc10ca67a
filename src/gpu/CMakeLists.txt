neonhold_module(gpu USES core flock PUBLIC_LIBRARIES Vulkan::Vulkan)
target_compile_definitions(neonhold_gpu PUBLIC VULKAN_HPP_NO_CONSTRUCTORS VULKAN_HPP_NO_SETTERS VULKAN_HPP_NO_TO_STRING
                                               VULKAN_HPP_NO_SPACESHIP_OPERATOR VULKAN_HPP_NO_SMART_HANDLE)

# The toolchain's software driver and validation layer, which the loader does not find by itself.
find_path(VULKAN_MANIFESTS icd.d/lvp_icd.x86_64.json PATH_SUFFIXES share/vulkan REQUIRED)
set_source_files_properties(instance.cpp PROPERTIES COMPILE_DEFINITIONS NEONHOLD_VULKAN_MANIFESTS="${VULKAN_MANIFESTS}")

# Each shaders/NAME.STAGE becomes gpu::shaders::NAME_STAGE, declared in "gpu/shaders.hpp".
set(generated ${PROJECT_BINARY_DIR}/generated)
set(folder ${PROJECT_SOURCE_DIR}/shaders)
file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.vert ${folder}/*.frag ${folder}/*.comp)
# Not glslc's own dependency files: they do not escape a space in a path, so nothing would ever be up to date.
file(GLOB included CONFIGURE_DEPENDS ${folder}/*.glsl ${PROJECT_SOURCE_DIR}/src/flock/*.glsl)
foreach(shader ${shaders})
  string(MAKE_C_IDENTIFIER ${shader} name)
  set(words ${generated}/gpu/${name}.inc)
  add_custom_command(OUTPUT ${words} DEPENDS ${folder}/${shader} ${included} COMMENT "Compiling ${shader}"
    COMMAND Vulkan::glslc --target-env=vulkan1.3 -O -Werror -mfmt=c -o ${words} ${folder}/${shader})
  target_sources(neonhold_gpu PRIVATE ${words})
  string(APPEND declarations "extern const std::span<const std::uint32_t> ${name};\n")
  string(APPEND definitions "constexpr std::uint32_t ${name}_words[] =\n#include \"gpu/${name}.inc\"\n;\n"
                            "constinit const std::span<const std::uint32_t> ${name} = ${name}_words;\n")
endforeach()
file(CONFIGURE OUTPUT ${generated}/gpu/shaders.hpp CONTENT
     "#pragma once\n#include <cstdint>\n#include <span>\nnamespace neonhold::gpu::shaders {\n${declarations}}\n")
file(CONFIGURE OUTPUT ${generated}/gpu/shaders.cpp CONTENT
     "#include \"gpu/shaders.hpp\"\nnamespace neonhold::gpu::shaders {\n${definitions}}\n")
target_sources(neonhold_gpu PRIVATE ${generated}/gpu/shaders.cpp)
target_include_directories(neonhold_gpu PUBLIC ${generated})
