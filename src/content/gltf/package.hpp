#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace neonhold::gltf {

inline constexpr const char* kMainFile = "model.gltf";

/// Bytes by file name: kMainFile and its buffers. It is all that Assimp ever sees.
using Package = std::map<std::string, std::string>;

/// Reads a .gltf or .glb file and its buffers, none of which may lie outside its folder. Assimp believes every count
/// and follows every link, so what passes a limit is refused here, and what the game has no use for is left out.
/// Throws UserError.
Package read_package(const std::filesystem::path& file);

}  // namespace neonhold::gltf
