#pragma once

#include "view/view.hpp"

// Who holds what, in a View.
namespace neonhold {

/// Of the hands that hold a thing, the one that took it first. Null if none does.
inline const GrabView* hand_on(const View& view, EntityId id) {
  const auto found = std::ranges::find_if(
      view.grabs, [&](const GrabView& grab) { return grab.id == id && grab.by.kind != Holder::Kind::socket; });
  return found != view.grabs.end() ? &*found : nullptr;
}

/// The rig that has a prop in a hand, or null.
inline const PlayerView* wielder_of(const View& view, const PropView& prop) {
  const GrabView* grab = hand_on(view, prop.id);
  if (grab == nullptr) return nullptr;
  return grab->by.id == view.player.id || !view.bastion ? &view.player : &view.bastion->other.player;
}

/// In which a rig's hands keep still while it only moves and looks: on a screen the eye's space, and else the rig's.
inline Pose hands_frame(const PlayerView& player) {
  if (player.tracked) return {player.feet, rotation_about(kUp, player.yaw)};
  return {player.eye, rotation_from_turn({player.pitch, player.yaw, 0})};
}

}  // namespace neonhold
