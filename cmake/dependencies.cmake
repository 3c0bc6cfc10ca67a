find_package(assimp CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(EnTT CONFIG REQUIRED)
find_package(glm CONFIG REQUIRED)
find_package(GTest CONFIG REQUIRED)
find_package(httplib CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(imgui CONFIG REQUIRED)
find_package(Jolt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(OpenAL CONFIG REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(SDL3 CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_package(SQLiteCpp CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_package(Vulkan 1.3 REQUIRED COMPONENTS glslc)
find_package(zstd CONFIG REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)

# ImGui's package links SDL2 for back ends that we do not use, and SDL2 would shadow SDL3.
set_target_properties(imgui::imgui PROPERTIES INTERFACE_LINK_LIBRARIES "")

# Recast comes from the system. Only its own folder is exposed, so no other system header can shadow the toolchain's.
find_path(RECAST_HEADERS Recast.h PATHS /usr/include /usr/local/include PATH_SUFFIXES recastnavigation REQUIRED)
foreach(library Recast Detour DetourCrowd)
  find_library(${library}_LIBRARY ${library} PATHS /usr/lib/x86_64-linux-gnu /usr/lib64 /usr/lib /usr/local/lib REQUIRED)
  add_library(Recast::${library} INTERFACE IMPORTED)
  target_include_directories(Recast::${library} SYSTEM INTERFACE ${RECAST_HEADERS})
  target_link_libraries(Recast::${library} INTERFACE ${${library}_LIBRARY})
endforeach()

# So does the OpenXR loader. Its headers are included as <openxr/...>, so a link stands for their folder.
find_path(OPENXR_HEADERS openxr.h PATHS /usr/include /usr/local/include PATH_SUFFIXES openxr REQUIRED)
find_library(OPENXR_LIBRARY openxr_loader PATHS /usr/lib/x86_64-linux-gnu /usr/lib64 /usr/lib /usr/local/lib REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/system)
file(CREATE_LINK ${OPENXR_HEADERS} ${PROJECT_BINARY_DIR}/system/openxr SYMBOLIC)
add_library(OpenXR::loader INTERFACE IMPORTED)
target_include_directories(OpenXR::loader SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/system)
target_link_libraries(OpenXR::loader INTERFACE ${OPENXR_LIBRARY})

# And libpng, for heightmaps: SDL reads only 8 of their 16 bits.
find_path(PNG_HEADERS png.h PATHS /usr/include/libpng16 /usr/local/include/libpng16 NO_DEFAULT_PATH REQUIRED)
find_library(PNG_LIBRARY png16 PATHS /usr/lib/x86_64-linux-gnu /usr/lib64 /usr/lib /usr/local/lib REQUIRED)
add_library(PNG::png INTERFACE IMPORTED)
target_include_directories(PNG::png SYSTEM INTERFACE ${PNG_HEADERS})
target_link_libraries(PNG::png INTERFACE ${PNG_LIBRARY})

# The game looks for its data beside the binary.
find_path(PLAY_FONTS Play-Bold.ttf PATHS /usr/share/fonts/truetype/play /usr/share/fonts/TTF REQUIRED)
file(CREATE_LINK ${PLAY_FONTS} ${PROJECT_BINARY_DIR}/fonts SYMBOLIC)
find_file(FALLBACK_FONT DroidSansFallbackFull.ttf
          PATHS /usr/share/fonts/truetype/droid /usr/share/fonts/droid /usr/share/fonts/google-droid-sans-fonts REQUIRED)
file(CREATE_LINK ${FALLBACK_FONT} ${PROJECT_BINARY_DIR}/fallback.ttf SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content ${PROJECT_BINARY_DIR}/content SYMBOLIC)
