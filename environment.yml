# The toolchain and libraries. ./play and ./test install them into .conda when this file changes.
channels:
  - conda-forge
dependencies:
  # Toolchain
  - gxx_linux-64=15.3
  - sysroot_linux-64=2.34
  - cmake
  - ninja
  - ccache
  - mold
  - patchelf
  # Libraries
  - jolt-physics=5.5.0
  - sdl3=3.4
  - libvulkan-headers
  - libvulkan-loader
  - vulkan-memory-allocator=3.3
  - shaderc
  - entt=3.16
  - glm=1.0
  - libhwy=1.4
  - imgui=1.92
  - openal-soft=1.25
  - tomlplusplus=3.3
  - nlohmann_json
  - cli11
  - spdlog
  - xxhash=0.8
  - zstd
  - assimp=6
  - sqlitecpp=3.3
  - cpp-httplib
  - openssl
  - icu
  # Tests and linters
  - gtest
  - rapidcheck
  - mesa-lavapipe
  - vulkan-validation-layers
  - clang-tools=22
  - clangxx=22
  - compiler-rt=22
  - shellcheck
