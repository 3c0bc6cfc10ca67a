#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "xr/sample.hpp"

namespace neonhold::xr {

/// What is asked of each hand's controller. No controller has all of them.
enum class Input : std::uint8_t {
  grip_pose,
  aim_pose,
  haptic,
  trigger,
  grip,
  grip_button,  // Tiring to keep down, so one press closes the hand and the next opens it.
  stick,
  stick_press,
  pad,  // Stands in for a stick while it is pressed, and for the lower button in its middle.
  pad_press,
  lower,
  upper,
  menu,
  only_button,  // A tap is the grip button, and a long press the upper one.
};
inline constexpr std::size_t kInputCount = static_cast<std::size_t>(Input::only_button) + 1;

struct InputBinding {
  Input input;
  std::string_view path;  // Under /user/hand/left or right.
  std::optional<std::size_t> only_hand;
};

struct ControllerProfile {
  std::string_view path;  // Under /interaction_profiles.
  std::span<const InputBinding> bindings;
  /// For prompts.
  std::array<std::string_view, 2> lower_names;  // Left, right.
  std::array<std::string_view, 2> upper_names;
  std::string_view stick_name;
};

std::span<const ControllerProfile> controller_profiles();
/// Those that every profile has as well.
std::span<const InputBinding> common_bindings();

/// One hand's inputs as the runtime gave them. A button is 0 or 1 in x, and one that it lacks is empty.
using Readings = std::array<std::optional<Vec2>, kInputCount>;

/// Makes one hand's controller, whatever its kind, work as one with a stick and two buttons.
class Adapter {
 public:
  /// Fills in all but the poses. `moves`: this is the hand that moves the body.
  Controller read(const Readings& readings, double seconds, bool moves);

 private:
  void read_only_button(bool down, double seconds, Controller& controller);

  bool closed_ = false;
  bool grip_button_down_ = false;
  std::optional<double> only_button_down_for_;  // s
};

}  // namespace neonhold::xr
