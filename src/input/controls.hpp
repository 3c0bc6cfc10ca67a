#pragma once

#include <array>
#include <vector>

#include "input/bindings.hpp"
#include "input/gamepad.hpp"
#include "input/weapon_choice.hpp"
#include "settings/settings.hpp"
#include "view/command.hpp"

namespace neonhold {

/// Degrees. Positive yaw turns left and does not wrap; positive pitch looks up.
struct Look {
  double yaw = 0;
  double pitch = 0;
};

/// Turns keyboard, mouse and gamepad events into one Command a tick.
class Controls {
 public:
  /// `settings` must outlive it.
  explicit Controls(const Settings& settings) : settings_(settings) {}

  /// Begins a run. Actions that its mode lacks do nothing.
  void start(Look look, WeaponChoice weapons, bool bastion = false);
  /// Turns at once, as on taking another rig. What is held stays held.
  void face(Look look) { look_ = commanded_ = look; }
  void handle(const SDL_Event& event);
  /// For events that arrive while a menu is open: what is let go there must not stay held, and nothing else counts.
  void handle_releases(const SDL_Event& event);
  /// Turns by the right stick. Call it once a frame.
  void steer(double seconds, const AimHelp& help = {});

  /// `ticks_left` counts this tick and those that follow it in the same frame. They share the frame's turn, so that
  /// air strafing gains the same speed at every frame rate.
  Command next_command(int ticks_left = 1);
  /// The newest look, which may be ahead of the last Command.
  [[nodiscard]] Look look() const { return look_; }

 private:
  /// Plays presses and releases back one a tick, so that none is lost however short it was.
  struct Latch {
    bool down = false;
    int changes_waiting = 0;

    [[nodiscard]] bool will_be_down() const { return down != (changes_waiting % 2 == 1); }
    void set(bool now_down);
    void tick();
  };

  void set(Control control, bool down);
  void work(Action action, bool pressed);
  void move_axis(int axis, float value, bool may_press);
  void roll_wheel(int notches);
  void choose_weapon(Action action);
  void turn(double yaw, double pitch);
  void drop_gamepad();
  [[nodiscard]] bool down(Action action) const { return latches_[static_cast<std::size_t>(action)].down; }
  [[nodiscard]] Vec2 wished_move() const;

  const Settings& settings_;
  bool bastion_ = false;
  std::vector<Control> held_;
  std::array<Latch, kActionCount> latches_{};
  std::array<Vec2, 2> sticks_{};  // Left, right. +Y is pulled back.
  WeaponChoice weapons_;
  Look look_;
  Look commanded_;
};

}  // namespace neonhold
