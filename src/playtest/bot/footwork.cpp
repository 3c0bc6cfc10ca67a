#include "playtest/bot/footwork.hpp"

namespace neonhold {
namespace {

constexpr int kHeadings = 16;
constexpr float kStride = 2;         // m between looks at the ground.
constexpr float kForesight = 0.7F;   // s
constexpr float kCircle = 0.8F;      // Of the arena's radius.
constexpr float kOpenRadius = 70;    // m, in an arena with no lava.
constexpr float kFastestRun = 8.5F;  // m/s. To go faster it hops.

float arena_radius(const Senses& senses) { return senses.level.arena.lava_radius.value_or(kOpenRadius); }

/// The share of `length` that can be run in a straight line.
float open_share(const Senses& senses, Node node, Vec3 heading, float length) {
  const Ground& ground = senses.level.navigation.ground;
  const Vec3 start = ground.centre(node);
  const int strides = static_cast<int>(length / kStride);
  for (int i = 0; i < strides; ++i) {
    node = ground.walk_line(node, ground.centre(node), start + heading * (kStride * static_cast<float>(i + 1)));
    if (node == kNoNode) return static_cast<float>(i) / static_cast<float>(strides);
  }
  return 1;
}

float danger_at(const Senses& senses, Vec3 point) {
  float danger = 0;
  for (const EnemyView& enemy : senses.noticed) {
    const EnemyDef& def = senses.content.enemies[enemy.def];
    const float squared = length_squared(enemy.position + enemy.velocity * (kForesight / 2) - point);
    const bool burning = enemy.state == EnemyState::lit || enemy.state == EnemyState::dying;
    const float weight = burning ? 60.0F : def.fuse ? 30.0F : def.gun ? 12.0F : 6.0F;
    danger += weight / (squared + 6);
  }
  return danger;
}

/// Shots that have been in the air long enough to react to, and that would hit.
float fire_on(const Senses& senses, Vec3 velocity, float reaction) {
  float danger = 0;
  for (const ShotView& shot : senses.view.shots) {
    if (shot.kind != ShotKind::enemy || senses.view.tick - shot.fired_at < to_ticks(reaction)) continue;
    if (glm::dot(shot.position - senses.self().eye, senses.facing()) < 0) continue;
    danger += sweep_sphere(shot.position, shot.velocity - velocity, senses.self().feet + kUp, 1.2F) ? 1.0F : 0.0F;
  }
  return danger;
}

}  // namespace

/// Where it would go with nothing in the way, as long as the wish is strong.
Vec3 Footwork::aim_in_mind(const Senses& senses) const {
  const Vec3 out = level(senses.self().feet);
  const float edge = glm::length(out) / arena_radius(senses);
  const Vec3 outward = unit_or(out, heading_);
  if (style_.circles_at) return 3.0F * glm::normalize(glm::cross(kUp, outward) + outward * (8 * (kCircle - edge)));
  Vec3 wish = -outward * (3 * std::max(edge - 0.5F, 0.0F));
  if (!senses.noticed.empty() && senses.distance(senses.noticed.front()) > 18) {
    wish += unit_or(level(senses.noticed.front().position - senses.self().feet), Vec3(0)) * 0.7F;
  }
  return wish;
}

void Footwork::decide(const Senses& senses, Random& random) {
  const PlayerView& self = senses.self();
  const Ground& ground = senses.level.navigation.ground;
  const float pace = style_.circles_at.value_or(kFastestRun);
  const Node node = ground.nearest(self.feet, 3);
  const Vec3 wish = aim_in_mind(senses);
  const Vec3 previous = heading_;
  const float turn = random.between(0, 360);
  stuck_ = self.grounded && glm::length(self.velocity) < 0.3F * std::min(pace, kFastestRun);
  float best = -kInfinity;
  for (int i = 0; i <= kHeadings; ++i) {
    const Vec3 heading =
        i == 0 ? previous : rotation_about(kUp, turn + 360.0F / kHeadings * static_cast<float>(i)) * kForward;
    const float open = node == kNoNode ? 1 : open_share(senses, node, heading, std::max(pace * 1.2F, 10.0F));
    const Vec3 reached = self.feet + kUp + heading * (pace * kForesight * std::min(2 * open, 1.0F));
    float score = 3 * std::sqrt(open) + glm::dot(heading, wish) + (stuck_ ? -2.0F : 0.9F) * glm::dot(heading, previous);
    if (senses.level.in_lava(level(self.feet + heading * pace * 1.2F))) score -= 20;
    if (style_.circles_at) {
      score += 5 * open;
    } else {
      score -= danger_at(senses, reached) + fire_on(senses, heading * pace, style_.reaction);
    }
    if (score <= best) continue;
    best = score;
    heading_ = heading;
    clear_ahead_ = open == 1;
  }
}

void Footwork::press(Command& command, Vec3 velocity, bool grounded) const {
  const float pace = style_.circles_at.value_or(kFastestRun);
  const float speed = glm::length(level(velocity));
  const Vec3 way = unit_or(level(velocity), heading_);
  const bool hops = pace > kFastestRun && clear_ahead_ && speed > 7 && glm::dot(way, heading_) > 0.5F;
  Vec3 push = heading_ * std::min(pace / kFastestRun, 1.0F);
  if (pace > kFastestRun && (hops || !grounded) && speed > 3) {
    // Square to the velocity gains speed. Tilted back by the air limit, it turns and gains none.
    const Vec3 side = glm::cross(kUp, way);
    push =
        glm::normalize(side * (glm::dot(side, heading_) > 0 ? 1.0F : -1.0F) - way * (speed > pace ? 0.7F / speed : 0));
  }
  const Vec3 local = rotation_about(kUp, -command.yaw()) * push;
  command.set_move({local.x, -local.z});
  command.set(Button::sprint, true);
  command.set(Button::jump, hops || stuck_);
}

}  // namespace neonhold
