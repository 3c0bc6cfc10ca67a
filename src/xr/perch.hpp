#pragma once

#include "xr/sample.hpp"

namespace neonhold::xr {

/// Where the player's room stands while they only watch. A camera that others move would make them ill, so it stands
/// still and level, and cuts to a new place when the action has left it behind.
class Perch {
 public:
  /// Once a frame. `camera` is the one for a screen, or empty while nothing is watched. Returns whether it has cut.
  bool follow(const std::optional<Pose>& camera, bool keeps_up, const Pose& head, float seconds) {
    constexpr float kLeftBehind = 7;    // m
    constexpr float kShortestTake = 2;  // s
    age_ += seconds;
    const bool fresh = !std::exchange(placed_, camera.has_value()) || std::exchange(keeping_up_, keeps_up) != keeps_up;
    if (!camera) return false;
    const bool behind = keeps_up && age_ > kShortestTake && glm::distance(camera->position, stands_at_) > kLeftBehind;
    if (!fresh && !behind) return false;
    stands_at_ = camera->position;
    age_ = 0;
    const Quat turn = rotation_about(kUp, heading_of(camera->rotation) - heading_of(head.rotation));
    room_ = Pose{stands_at_, turn} * Pose{-head.position};
    return true;
  }

  [[nodiscard]] const Pose& room() const { return room_; }

 private:
  Pose room_;
  Vec3 stands_at_;
  float age_ = 0;  // s
  bool placed_ = false;
  bool keeping_up_ = false;
};

}  // namespace neonhold::xr
