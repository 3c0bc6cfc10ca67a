#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "physics/scenery.hpp"

struct rcCompactHeightfield;  // NOLINT(readability-identifier-naming): Recast's name.

namespace neonhold {

/// Recast's walkable surface: a square grid centred on the origin, with any number of floors in each column.
struct GroundBake {
  static constexpr float kCell = 0.5F;             // m
  static constexpr float kHeightStep = 1.0F / 16;  // m
  static constexpr std::uint8_t kNoFloor = 255;

  std::uint64_t source = 0;           // The hash of what it was baked from.
  std::int32_t width = 0;             // Columns along each side.
  std::vector<std::uint8_t> floors;   // How many in each column, in rows along x.
  std::vector<std::int16_t> heights;  // Of each floor, lowest first.
  /// For each floor, which floor of the next column along x, and along z, can be walked to.
  std::vector<std::array<std::uint8_t, 2>> onward;
};

/// `radius` bounds the walkable area, to keep it out of the lava.
std::uint64_t ground_source_hash(const Scenery& scenery, std::optional<float> radius);
/// The first half of the bake, in Recast's own form.
void voxelize(const Scenery& scenery, std::optional<float> radius, rcCompactHeightfield& compact);
GroundBake bake_ground(const Scenery& scenery, std::optional<float> radius);

/// The bytes of a .nav file.
std::string encode_ground(const GroundBake& bake);
/// Throws UserError if the bytes are damaged.
GroundBake decode_ground(std::string_view bytes, const Place& place);

}  // namespace neonhold
