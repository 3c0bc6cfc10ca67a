#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/catalog.hpp"
#include "core/math.hpp"

namespace neonhold {

class Fields;
class Lava;
struct Atmosphere;
struct Content;
struct Terrain;

inline constexpr std::size_t kMaxBoxes = 2000;

enum class BoxKind : std::uint8_t { solid, climbable, water };

/// Scenery that an arena or a scenario adds beside the arena's model.
struct Box {
  Pose pose;
  Vec3 size{1};
  BoxKind kind = BoxKind::solid;
  bool unseen = false;  // It only marks out a part of the model, which gives the picture and the collision.
};

struct Marker {
  std::string name;
  Vec3 at;        // On the ground.
  float yaw = 0;  // Degrees.
};

struct PlacedProp {
  PropId prop;
  Pose pose;                    // Of its anchor.
  std::optional<PropId> holds;  // What a socket starts with, and what returns to it.
};

/// What Bastion needs of an arena. Each place is on the ground.
struct Stronghold {
  Vec3 crystal;
  Marker console;
  std::vector<Marker> rigs;  // By the rig's name. A rig with none starts at the arena's marker.
  std::vector<Marker> gates;
  std::vector<PlacedProp> props;
};

/// A level floor at y = 0 or a terrain, centred on the origin, with a model standing on it.
struct ArenaDef {
  float floor_size = 400;  // m along each side.
  MaterialId floor_material;
  std::optional<ModelId> model;
  std::optional<float> lava_radius;              // m. The floor beyond it is lava.
  Vec3 marker;                                   // Where the player's feet start.
  float marker_yaw = 0;                          // Degrees.
  float ceiling = 36;                            // m that fliers stay below.
  std::shared_ptr<const Terrain> terrain;        // In place of the floor.
  std::shared_ptr<const Atmosphere> atmosphere;  // Null is the neon night.
  std::shared_ptr<const Lava> lava;              // The model's own, if it has any.
  std::vector<Box> boxes;
  std::optional<Stronghold> stronghold;
  std::filesystem::path file;
  std::optional<std::filesystem::path> baked_ground;  // The .nav file beside it.
};

void read_box(Fields& fields, Box& box);
void read_arena(Fields& fields, ArenaDef& arena, const Content& content);

}  // namespace neonhold
