#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "content/arena.hpp"
#include "content/model.hpp"

namespace neonhold {

inline constexpr std::size_t kMaxMarkers = 32;  // Gates, or rigs, in one arena.
inline constexpr std::size_t kMaxPlacedProps = 200;
inline constexpr std::size_t kMaxLooseSolids = 64;

/// What a glTF file says beyond its picture and collision.
struct Blueprint {
  std::filesystem::path file;
  std::vector<Marker> empties;  // By their plain names, which may repeat.
  std::vector<Box> boxes;       // Round its water and its climbable objects.
  std::vector<Solid> hulls;     // Few, and with a volume: its collision as a prop.
  float lift = 0;               // m by which it was raised, to bring its lowest ground up to the floor.
};

/// A model's collision when it is a rigid body.
inline std::span<const Solid> loose_solids(const Model& model) {
  return model.blueprint ? model.blueprint->hulls : model.solids;
}

/// Gives an arena the floor, markers and boxes that its model's blueprint calls for. Throws UserError.
void follow_blueprint(const Model& model, ArenaDef& arena, const Content& content);

}  // namespace neonhold
