#pragma once

#include <string>

#include "app/viewpoints.hpp"
#include "game/setup.hpp"
#include "input/bindings.hpp"
#include "input/menu_input.hpp"

namespace neonhold {

struct Level;

/// One player's devices, as the Shell sees them: a desk with a gamepad, or a headset.
class Pilot {
 public:
  virtual ~Pilot() = default;

  /// Before a run is made: a headset adds its hands.
  virtual void prepare(GameSetup& /*setup*/) {}
  /// The run's level, which lasts until the next call.
  virtual void enter(const Level& /*level*/) {}
  /// A run has begun.
  virtual void begin(const View& view) = 0;
  /// The player is in another rig, or back at their marker. The next Command must start from its yaw and pitch.
  virtual void take_body(const PlayerView& player) = 0;
  /// Once in each frame of play, before its ticks.
  virtual void steer(double /*seconds*/, const View& /*view*/) {}
  /// `ticks_left` counts this tick and those that follow it in the same frame.
  virtual Command command(int ticks_left) = 0;
  /// Once for each View of a run: for rumble and haptics.
  virtual void feel(const View& /*view*/) {}

  /// Through the player's eyes, with their newest look. It is also where the sound is heard.
  [[nodiscard]] virtual Viewpoint viewpoint(const View& view, float lag) const = 0;
  [[nodiscard]] virtual Device device() const = 0;
  [[nodiscard]] virtual GamepadId gamepad() const { return 0; }
  /// What a prompt calls the control that is bound to `action`. Empty if there is none.
  [[nodiscard]] virtual std::string control_name(Action action) const = 0;
};

}  // namespace neonhold
