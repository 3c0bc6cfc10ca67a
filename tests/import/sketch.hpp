#pragma once

#include <format>
#include <span>
#include <string>

#include "core/math.hpp"
#include "support/support.hpp"

namespace neonhold::testing {

/// The exports from Blender, as a content folder.
inline std::filesystem::path exports() { return source_path("tests/import/files"); }

/// Writes models/NAME.gltf and its buffer: one mesh of loose triangles, for `nodes` to use. Node 0 is the root.
inline std::filesystem::path write_gltf(const TempFolder& folder, const std::string& name,
                                        std::span<const Vec3> corners, const std::string& nodes = R"({"mesh": 0})") {
  folder.write("models/" + name + ".bin", {reinterpret_cast<const char*>(corners.data()), corners.size_bytes()});
  return folder.write("models/" + name + ".gltf", std::format(R"({{
    "asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}], "nodes": [{0}],
    "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}],
    "accessors": [{{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": {1}}}],
    "bufferViews": [{{"buffer": 0, "byteLength": {2}}}], "buffers": [{{"uri": "{3}.bin", "byteLength": {2}}}]}})",
                                                              nodes, corners.size(), corners.size_bytes(), name));
}

/// Two triangles that face toward `along` x `across`.
inline std::vector<Vec3> quad(Vec3 corner, Vec3 along, Vec3 across) {
  return {corner, corner + along, corner + along + across, corner, corner + along + across, corner + across};
}

}  // namespace neonhold::testing
