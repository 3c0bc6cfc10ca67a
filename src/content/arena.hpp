#pragma once

#include <filesystem>
#include <optional>

#include "content/catalog.hpp"
#include "core/math.hpp"

namespace neonhold {

class Fields;
struct Content;

/// A level floor at y = 0, centred on the origin, with a model standing on it.
struct ArenaDef {
  float floor_size = 400;  // m along each side.
  MaterialId floor_material;
  std::optional<ModelId> model;
  std::optional<float> lava_radius;  // m. The floor beyond it is lava.
  Vec3 marker;                       // Where the player's feet start.
  float marker_yaw = 0;              // Degrees.
  float ceiling = 36;                // m that fliers stay below.
  std::filesystem::path file;
  std::optional<std::filesystem::path> baked_ground;  // The .nav file beside it.
};

void read_arena(Fields& fields, ArenaDef& arena, const Content& content);

}  // namespace neonhold
