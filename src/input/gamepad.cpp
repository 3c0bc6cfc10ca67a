#include "input/gamepad.hpp"

#include "content/content.hpp"

namespace neonhold {
namespace {

constexpr float kFullPush = 0.95F;
constexpr float kAssistRange = 45;     // m
constexpr float kAssistMargin = 4;     // Degrees beyond an enemy's edge at which the help has faded out.
constexpr float kMostSlowing = 0.55F;  // The share of the stick's speed that is taken.
constexpr float kMostFollowing = 0.6F;
constexpr float kFastestDrift =
    90;  // Degrees a second, so that a flier that passes close does not whip the view round.

/// 1 with the crosshair on it, and 0 out of reach.
float closeness(Vec3 offset, float radius, Vec3 aim) {
  const float ahead = glm::dot(offset, aim);
  if (ahead <= radius || ahead > kAssistRange) return 0;
  const float off_edge = glm::length(offset - aim * ahead) - radius;
  return std::clamp(1 - off_edge / (ahead * kAssistMargin * kRadiansPerDegree), 0.0F, 1.0F);
}

Vec2 crossing(Vec3 offset, Vec3 velocity) {
  const Vec3 turn = turn_toward(offset + velocity * kTickSeconds) - turn_toward(offset);
  return glm::clamp(Vec2(wrap_degrees(turn.y), turn.x) / kTickSeconds, -kFastestDrift, kFastestDrift);
}

Rumble rumble_of(const Content& content, const PlayerView& player, const Event& event) {
  const bool own = event.id == player.id;
  switch (event.kind) {
    case EventKind::fire: {
      const float weight = std::min(1.0F, 1 / content.weapons[event.weapon].rate);  // Slow weapons are heavy.
      return own ? Rumble{0.6F * weight, 0.25F + 0.3F * weight, 0.05F + 0.1F * weight} : Rumble{};
    }
    case EventKind::hurt: return own ? Rumble{std::min(1.0F, 0.35F + event.amount / 40), 0.3F, 0.16F} : Rumble{};
    case EventKind::death: return own ? Rumble{1, 1, 0.6F} : Rumble{};
    case EventKind::land: return own && event.amount > 8 ? Rumble{0.4F, 0, 0.1F} : Rumble{};
    case EventKind::explode: {
      const float near = std::max(0.0F, 1 - glm::distance(event.at, player.eye) / (2 * event.amount));
      return {near, near / 2, 0.3F * near};
    }
    case EventKind::emp: return {0.8F, 0.8F, 0.5F};
    case EventKind::deflect:
    case EventKind::block: return {0.1F, 0.7F, 0.06F};
    case EventKind::pulse: return event.by.id == player.id ? Rumble{0, event.amount, event.seconds} : Rumble{};
    default: return {};
  }
}

}  // namespace

Vec2 stick_response(Vec2 stick, float dead_zone, float curve) {
  const float push = glm::length(stick);
  if (push <= dead_zone) return {};
  return stick / push * std::pow(std::min(1.0F, (push - dead_zone) / (kFullPush - dead_zone)), curve);
}

AimHelp aim_help(const Content& content, const View& view, float strength, const SightLine& clear) {
  const PlayerView& player = view.player;
  const Vec3 aim = rotation_from_turn({player.pitch, player.yaw, 0}) * kForward;
  const EnemyView* target = nullptr;
  float best = 0;
  for (const EnemyView& enemy : view.enemies) {
    const float near = closeness(enemy.position - player.eye, content.enemies[enemy.def].radius, aim);
    if (near <= best || !clear(player.eye, enemy.position)) continue;
    best = near;
    target = &enemy;
  }
  if (target == nullptr) return {};
  const Vec2 drift = crossing(target->position - player.eye, target->velocity - player.velocity);
  return {1 - kMostSlowing * strength * best, drift * kMostFollowing * strength * best};
}

Rumble rumble_of(const Content& content, const View& view) {
  Rumble strongest;
  for (const Event& event : view.events) {
    const Rumble rumble = rumble_of(content, view.player, event);
    if (rumble.heavy + rumble.light > strongest.heavy + strongest.light) strongest = rumble;
  }
  return strongest;
}

}  // namespace neonhold
