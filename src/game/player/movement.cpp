#include "game/player/movement.hpp"

#include "game/player/collider.hpp"

namespace neonhold {
namespace {

constexpr float kEyeKept = 0.88F;     // Of the eye's offset, each tick: a step fades in about 0.15 s.
constexpr float kMostEyeOffset = 0.7F;  // m
constexpr float kLiftOff = 1;         // m/s away from the ground that a push needs in order to leave it.
constexpr Tick kWallMemory = 40;  // Until the velocity has swung round to the wish again.
constexpr float kFastest = 200;       // m/s. Bounds the collider's steps.

struct Wish {
  Vec3 direction;
  float speed = 0;
};

Wish wish_of(const Command& command, const Mover& mover, const MovementDef& tuning) {
  const Vec2 move = command.move();
  const Vec3 push = rotation_about(kUp, command.yaw()) * Vec3(move.x, 0, -move.y);
  const float top = mover.crouched ? tuning.crouch : command.held(Button::sprint) ? tuning.sprint : tuning.run;
  return {unit_or(level(push), Vec3(0)), top * glm::length(move)};
}

void update_crouch(Mover& mover, bool wanted, const BodyDef& body, const Scenery& scenery) {
  if (wanted == mover.crouched) return;
  if (!wanted) {
    const auto roof = [](const Overlap& overlap) { return overlap.normal.y < 0 && overlap.depth > 0.01F; };
    if (std::ranges::any_of(scenery.overlaps({mover.feet, body.height, body.radius}), roof)) return;
  }
  mover.crouched = wanted;
  mover.eye_offset += (body.height - body.crouched_height) * (wanted ? 1.0F : -1.0F);
}

bool try_jump(Mover& mover, const Command& command, const MovementDef& tuning) {
  const bool held = command.held(Button::jump);
  if (held && !mover.jump_held) mover.jump_buffer = to_ticks(tuning.jump_buffer) + 1;
  mover.jump_held = held;
  const bool wants = mover.jump_buffer > 0 || (held && !command.held(Button::manual_hop));
  const bool jumps = wants && (mover.grounded || mover.coyote > 0);
  mover.jump_buffer = jumps ? 0 : std::max(mover.jump_buffer - 1, 0);
  if (!jumps) return false;
  mover.velocity.y = std::max(mover.velocity.y, tuning.jump);
  mover.grounded = false;
  mover.coyote = 0;
  return true;
}

void apply_friction(Vec3& velocity, const MovementDef& tuning) {
  const float speed = glm::length(velocity);
  const float left = speed - std::max(speed, tuning.stop_speed) * tuning.friction * kTickSeconds;
  velocity = left > 0 ? velocity * (left / speed) : Vec3(0);
}

Vec3 acceleration(Vec3 velocity, Vec3 direction, float limit, float step) {
  return direction * std::clamp(limit - glm::dot(velocity, direction), 0.0F, step);
}

void run(Mover& mover, const Wish& wish, const MovementDef& tuning, Collider& collider) {
  apply_friction(mover.velocity, tuning);
  const float allowed = std::max(glm::length(mover.velocity), wish.speed);
  const float step = tuning.acceleration * std::max(wish.speed, tuning.run) * kTickSeconds;
  mover.velocity += acceleration(mover.velocity, wish.direction, wish.speed, step);
  collider.move(kTickSeconds);
  // A wall keeps the speed along the wish below the limit, which would let the speed along the wall grow.
  if (mover.grounded && (mover.wall != Vec3(0) || mover.along_wall > 0)) mover.velocity = limit_length(mover.velocity, allowed);
}

void fall(Mover& mover, const Wish& wish, const MovementDef& tuning, Collider& collider) {
  const Vec3 gain = acceleration(mover.velocity, wish.direction, std::min(wish.speed, tuning.air_limit), kInfinity);
  // Air control is so strong that, pushed into a steep face, it would climb it.
  mover.velocity += gain - mover.wall * std::min(glm::dot(gain, mover.wall), 0.0F);
  const float half_gravity = tuning.gravity * kTickSeconds / 2;  // Half before and half after is exact.
  mover.velocity = limit_length(mover.velocity - kUp * half_gravity, kFastest);
  collider.move(kTickSeconds);
  if (!mover.grounded) mover.velocity.y -= half_gravity;
}

}  // namespace

MoveReport move_player(Mover& mover, const Command& command, const RigDef& rig, const Scenery& scenery) {
  update_crouch(mover, command.held(Button::crouch), rig.body, scenery);
  const bool jumped = try_jump(mover, command, rig.movement);
  const Wish wish = wish_of(command, mover, rig.movement);
  const bool was_grounded = mover.grounded;
  Collider collider(scenery, rig, mover);
  (was_grounded ? run : fall)(mover, wish, rig.movement, collider);

  const bool supported = was_grounded || (collider.wedged() && std::abs(mover.velocity.y) < kLiftOff);
  mover.coyote = supported ? to_ticks(rig.movement.coyote) : std::max(mover.coyote - 1, 0);
  mover.along_wall = mover.wall != Vec3(0) ? kWallMemory : std::max(mover.along_wall - 1, 0);
  mover.eye_offset = std::clamp(mover.eye_offset, -kMostEyeOffset, kMostEyeOffset) * kEyeKept;
  if (std::abs(mover.eye_offset) < 1e-4F) mover.eye_offset = 0;
  return {jumped, collider.landing()};
}

Mover place_player(Vec3 feet, Vec3 velocity, const RigDef& rig, const Scenery& scenery) {
  Mover mover{.feet = feet, .velocity = velocity};
  Collider(scenery, rig, mover).settle();
  mover.eye_offset = 0;
  return mover;
}

void knock_player(Mover& mover, Vec3 push) {
  if (mover.grounded && glm::dot(push, mover.ground_normal) < kLiftOff) {
    mover.velocity = limit_length(mover.velocity + level(push), kFastest);
    return;
  }
  mover.velocity = mover.true_velocity() + push;
  mover.grounded = false;
  mover.coyote = 0;
}

}  // namespace neonhold
