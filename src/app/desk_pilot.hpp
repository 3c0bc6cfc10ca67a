#pragma once

#include "app/pilot.hpp"
#include "input/controls.hpp"

namespace neonhold {

/// A player at a screen, with mouse and keyboard or a gamepad.
class DeskPilot final : public Pilot {
 public:
  /// Both must outlive it.
  DeskPilot(const Content& content, const Settings& settings);

  /// Give it every event. While the player is not `playing`, it only notes what is let go.
  void handle(const SDL_Event& event, bool playing);

  void enter(const Level& level) override { level_ = &level; }
  void begin(const View& view) override;
  void take_body(const PlayerView& player) override { controls_.face({player.yaw, player.pitch}); }
  void steer(double seconds, const View& view) override;
  Command command(int ticks_left) override { return controls_.next_command(ticks_left); }
  void feel(const View& view) override;

  [[nodiscard]] Viewpoint viewpoint(const View& view, float lag) const override;
  [[nodiscard]] Device device() const override { return pad_ != 0 ? Device::gamepad : Device::desk; }
  [[nodiscard]] GamepadId gamepad() const override { return pad_; }
  [[nodiscard]] std::string control_name(Action action) const override;

 private:
  const Content& content_;
  const Settings& settings_;
  Controls controls_;
  const Level* level_ = nullptr;
  GamepadId pad_ = 0;  // The one in use, or 0 for mouse and keyboard.
  float jolt_ = 0;     // 0 to 1, as it was at `jolted_at_`.
  Tick jolted_at_ = 0;
};

}  // namespace neonhold
