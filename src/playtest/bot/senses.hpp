#pragma once

#include <vector>

#include "content/content.hpp"
#include "game/level.hpp"
#include "view/view.hpp"

namespace neonhold {

/// What the bot knows: a View, and of its enemies only the nearest that a player would see or hear.
struct Senses {
  const Content& content;
  const Level& level;
  View view;
  std::vector<EnemyView> noticed;  // Nearest first.

  /// Call when `view` is new.
  void notice();

  [[nodiscard]] const PlayerView& self() const { return view.player; }
  [[nodiscard]] Vec3 facing() const { return rotation_from_turn({self().pitch, self().yaw, 0}) * kForward; }
  [[nodiscard]] float distance(const EnemyView& enemy) const { return glm::distance(enemy.position, self().eye); }
  [[nodiscard]] bool in_sight(Vec3 point) const { return !level.navigation.clearance.hides(self().eye, point); }
  [[nodiscard]] int noticed_near(Vec3 point, float radius) const;
};

}  // namespace neonhold
