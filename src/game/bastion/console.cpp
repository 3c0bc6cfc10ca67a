#include "game/world.hpp"

namespace neonhold {
namespace {

// It stops a round as well, so it takes a deliberate press.
constexpr float kScreenReach = 2.2F;    // m from the eye.
constexpr float kButtonRadius = 0.22F;  // m
constexpr std::uint8_t kSqueezed = 180;

Vec3 button_of(const World& world) {
  const Marker& console = world.level.arena.stronghold->console;
  return console.at + rotation_about(kUp, console.yaw) * world.mode.bastion->button;
}

bool is_on_button(const World& world, const Rig& rig, std::size_t side) {
  const Tracker& hand = rig.command.hands[side];
  return hand.tracked && is_empty_handed(world, rig, side) &&
         glm::distance(rig.space() * hand.pose.unpack().position, button_of(world)) < kButtonRadius;
}

bool is_squeezed(const Tracker& hand) { return std::max(hand.grip, hand.trigger) > kSqueezed; }

}  // namespace

bool is_at_console(const World& world, const Rig& rig) {
  if (!world.bastion || !world.bastion->round || rig.frozen) return false;
  if (rig.has_hands) return is_on_button(world, rig, 0) || is_on_button(world, rig, 1);
  const Pose eye = rig.eye();
  return sweep_sphere(eye.position, eye.forward() * kScreenReach, button_of(world), kButtonRadius).has_value();
}

bool presses_console(const World& world, const Rig& rig) {
  if (!is_at_console(world, rig)) return false;
  if (!rig.has_hands) return rig.pressed(Button::grab);
  return std::ranges::any_of(std::array{0, 1}, [&](std::size_t side) {
    const Tracker& before = rig.previous_command.hands[side];
    return is_on_button(world, rig, side) && is_squeezed(rig.command.hands[side]) && before.tracked &&
           !is_squeezed(before);
  });
}

}  // namespace neonhold
