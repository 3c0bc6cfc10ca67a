#include "content/arena.hpp"

#include "content/content.hpp"
#include "content/fields.hpp"

namespace neonhold {

void read_arena(Fields& fields, ArenaDef& arena, const Content& content) {
  arena.file = fields.place().file;
  const auto baked = std::filesystem::path(arena.file).replace_extension(".nav");
  if (std::filesystem::exists(baked)) arena.baked_ground = baked;
  fields.require("floor_material");
  fields.read("floor_size", arena.floor_size, {10, 500, "m"});
  fields.refer("floor_material", arena.floor_material, content.palette);
  fields.refer("model", arena.model, content.models);
  fields.read("lava_radius", arena.lava_radius, {5, 250, "m"});
  fields.read("marker", arena.marker, {-250, 250, "m"});
  fields.read("marker_yaw", arena.marker_yaw, kAngle);
  fields.read("ceiling", arena.ceiling, {8, 100, "m"});
}

}  // namespace neonhold
