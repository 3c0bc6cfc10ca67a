#include "view/command.hpp"

namespace neonhold {
namespace {

constexpr float kUnitSteps = 32767;
constexpr float kStepsPerMetre = 10000;
constexpr float kStepsPerDegree = 1000;

std::int16_t pack_unit(float value) { return static_cast<std::int16_t>(std::lround(value * kUnitSteps)); }

Vec2 at_most_unit(Vec2 move) { return move / std::max(1.0F, glm::length(move)); }

}  // namespace

PackedPose PackedPose::pack(const Pose& pose) {
  PackedPose packed;
  const Quat unit = glm::normalize(pose.rotation);
  for (int axis = 0; axis < 3; ++axis) {
    packed.position[axis] = static_cast<std::int32_t>(std::lround(pose.position[axis] * kStepsPerMetre));
  }
  packed.rotation = {pack_unit(unit.x), pack_unit(unit.y), pack_unit(unit.z), pack_unit(unit.w)};
  return packed;
}

Pose PackedPose::unpack() const {
  return {Vec3(position[0], position[1], position[2]) / kStepsPerMetre,
          glm::normalize(Quat(rotation[3], rotation[0], rotation[1], rotation[2]))};
}

void Tracker::squeeze(double grip_share, double trigger_share) {
  grip = static_cast<std::uint8_t>(std::lround(grip_share * kSqueezeSteps));
  trigger = static_cast<std::uint8_t>(std::lround(trigger_share * kSqueezeSteps));
}

void Command::set_move(Vec2 move) {
  move = at_most_unit(move);
  move_right = pack_unit(move.x);
  move_forward = pack_unit(move.y);
}

void Command::set_look(double yaw, double pitch) {
  yaw_steps = static_cast<std::int32_t>(std::lround(std::remainder(yaw, 360.0) * kStepsPerDegree));
  pitch_steps = static_cast<std::int32_t>(std::lround(std::clamp(pitch, -90.0, 90.0) * kStepsPerDegree));
}

void Command::set(Button button, bool down) {
  const auto bit = static_cast<std::uint16_t>(button);
  buttons = down ? buttons | bit : buttons & ~bit;
}

Vec2 Command::move() const { return at_most_unit(Vec2(move_right, move_forward) / kUnitSteps); }

float Command::yaw() const { return static_cast<float>(yaw_steps) / kStepsPerDegree; }

float Command::pitch() const { return std::clamp(static_cast<float>(pitch_steps) / kStepsPerDegree, -90.0F, 90.0F); }

}  // namespace neonhold
