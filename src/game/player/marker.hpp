#pragma once

#include "content/content.hpp"

namespace neonhold {

/// Where a rig starts, and returns to.
inline Marker marker_of(const Content& content, const ArenaDef& arena, const ModeDef& mode, RigId rig) {
  if (mode.bastion) {
    const std::vector<Marker>& markers = arena.stronghold->rigs;
    const auto own = std::ranges::find(markers, content.rigs.name(rig), &Marker::name);
    if (own != markers.end()) return *own;
  }
  return {.at = arena.marker, .yaw = arena.marker_yaw};
}

}  // namespace neonhold
