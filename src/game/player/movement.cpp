#include "game/player/movement.hpp"

#include "game/player/collider.hpp"

namespace neonhold {
namespace {

constexpr float kEyeKept = 0.88F;       // Of the eye's offset, each tick: a step fades in about 0.15 s.
constexpr float kMostEyeOffset = 0.7F;  // m
constexpr float kLiftOff = 1;           // m/s away from the ground that a push needs in order to leave it.
constexpr float kCreep = 0.01F;         // m/s upward, at which hands lift the feet off the ground.
constexpr Tick kWallMemory = 40;        // Until the velocity has swung round to the wish again.
constexpr float kFastest = 200;         // m/s. Bounds the collider's steps.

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

void update_crouch(Mover& mover, bool wanted, const BodyDef& body, const Obstacles& obstacles) {
  if (wanted == mover.crouched) return;
  if (!wanted) {
    const auto roof = [](const Overlap& overlap) { return overlap.normal.y < 0 && overlap.depth > 0.01F; };
    if (std::ranges::any_of(obstacles.overlaps({mover.feet, body.height, body.radius}), roof)) return;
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
  if (!tuning.air_gain) mover.velocity = limit_length(mover.velocity, allowed);
  collider.move(kTickSeconds);
  // A wall keeps the speed along the wish below the limit, which would let the speed along the wall grow.
  if (mover.grounded && (mover.wall != Vec3(0) || mover.along_wall > 0))
    mover.velocity = limit_length(mover.velocity, allowed);
}

void fall(Mover& mover, const Wish& wish, const MovementDef& tuning, Collider& collider) {
  const Vec3 gain = acceleration(mover.velocity, wish.direction, std::min(wish.speed, tuning.air_limit), kInfinity);
  const float allowed = std::max(glm::length(level(mover.velocity)), wish.speed);
  // Air control is so strong that, pushed into a steep face, it would climb it.
  mover.velocity += gain - mover.wall * std::min(glm::dot(gain, mover.wall), 0.0F);
  if (!tuning.air_gain) mover.velocity = limit_length(level(mover.velocity), allowed) + kUp * mover.velocity.y;
  const float half_gravity = tuning.gravity * kTickSeconds / 2;  // Half before and half after is exact.
  mover.velocity = limit_length(mover.velocity - kUp * half_gravity, kFastest);
  collider.move(kTickSeconds);
  if (!mover.grounded) mover.velocity.y -= half_gravity;
}

/// Where it wants to swim: forward follows the look, jump rises and crouch dives. It cannot climb out of the surface.
Vec3 stroke_of(const Command& command, bool submerged) {
  const Vec2 move = command.move();
  Vec3 stroke = rotation_from_turn({command.pitch(), command.yaw(), 0}) * Vec3(move.x, 0, -move.y);
  stroke.y += (command.held(Button::jump) ? 1.0F : 0.0F) - (command.held(Button::crouch) ? 1.0F : 0.0F);
  if (!submerged) stroke.y = std::min(stroke.y, 0.0F);
  return limit_length(stroke, 1);
}

/// `depth` is of the feet.
void swim(Mover& mover, const Command& command, const RigDef& rig, float depth, Collider& collider) {
  const SwimmingDef& tuning = rig.swimming;
  const Vec3 stroke = stroke_of(command, depth > tuning.draught);
  const float lift = std::min(rig.movement.gravity * (depth / tuning.draught - 1), tuning.lift);
  Vec3& velocity = mover.velocity;
  velocity *= 1.0F - Vec3(tuning.drag, tuning.upright_drag, tuning.drag) * kTickSeconds;
  velocity.y += lift * kTickSeconds;
  velocity += acceleration(velocity, unit_or(stroke, Vec3(0)), tuning.speed * glm::length(stroke),
                           tuning.acceleration * kTickSeconds);
  const bool at_bank = mover.along_wall > 0 && depth < rig.body.height;
  if (at_bank && command.held(Button::jump)) velocity.y = std::max(velocity.y, rig.movement.jump);
  velocity = limit_length(velocity, kFastest);
  mover.grounded = false;
  mover.coyote = mover.jump_buffer = 0;
  mover.jump_held = command.held(Button::jump);
  collider.move(kTickSeconds);
}

void count_down(Mover& mover) {
  mover.along_wall = mover.wall != Vec3(0) ? kWallMemory : std::max(mover.along_wall - 1, 0);
  mover.eye_offset = std::clamp(mover.eye_offset, -kMostEyeOffset, kMostEyeOffset) * kEyeKept;
  if (std::abs(mover.eye_offset) < 1e-4F) mover.eye_offset = 0;
}

/// Runs, jumps or falls. Returns whether it jumped.
bool go_on_foot(Mover& mover, const Command& command, const RigDef& rig, bool wading, Collider& collider) {
  const bool jumped = try_jump(mover, command, rig.movement);
  Wish wish = wish_of(command, mover, rig.movement);
  if (wading) wish.speed = std::min(wish.speed, rig.swimming.speed);
  const bool was_grounded = mover.grounded;
  (was_grounded ? run : fall)(mover, wish, rig.movement, collider);
  const bool supported = was_grounded || (collider.wedged() && std::abs(mover.velocity.y) < kLiftOff);
  mover.coyote = supported ? to_ticks(rig.movement.coyote) : std::max(mover.coyote - 1, 0);
  return jumped;
}

}  // namespace

MoveReport move_player(Mover& mover, const Command& command, const RigDef& rig, const Obstacles& obstacles,
                       std::optional<float> water_level) {
  const float depth = water_level ? *water_level - mover.feet.y : 0;
  const bool wading = depth > rig.body.height / 2;
  const bool swims = mover.grounded ? depth > rig.swimming.draught : wading;
  update_crouch(mover, command.held(Button::crouch) && !swims, rig.body, obstacles);
  Collider collider(obstacles, rig, mover);
  if (swims) swim(mover, command, rig, depth, collider);
  const bool jumped = !swims && go_on_foot(mover, command, rig, wading, collider);
  count_down(mover);
  return {jumped, swims ? std::nullopt : collider.landing(), swims};
}

void haul_player(Mover& mover, Vec3 velocity, const RigDef& rig, const Obstacles& obstacles) {
  mover.grounded = mover.grounded && velocity.y < kCreep;
  mover.velocity = mover.grounded ? level(velocity) : velocity;
  mover.coyote = mover.jump_buffer = 0;
  Collider(obstacles, rig, mover).move(kTickSeconds);
  count_down(mover);
}

Mover place_player(Vec3 feet, Vec3 velocity, const RigDef& rig, const Obstacles& obstacles) {
  Mover mover{.feet = feet, .velocity = velocity};
  Collider(obstacles, rig, mover).settle();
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
