#pragma once

#include "settings/vr_settings.hpp"
#include "view/command.hpp"
#include "xr/room.hpp"
#include "xr/sample.hpp"

namespace neonhold::xr {

inline constexpr float kStandingEye = 1.65F;  // m

/// The poses with which a rig starts.
Command at_rest(bool left_handed);

/// How far through a frame of `seconds` a tick ends. `ticks_left` counts it and those after it in the frame, and `lag`
/// is the TickClock's.
inline float tick_share(int ticks_left, float lag, double seconds) {
  const double before = to_seconds(ticks_left) - lag;
  return seconds > before ? static_cast<float>(1 - before / seconds) : 0;
}

/// Turns the samples of a headset, at any frame rate, into one Command a tick.
class Steering {
 public:
  /// Once in every frame, before its ticks. Unless `playing`, the controllers belong to a menu.
  void sense(const Sample& sample, const VrSettings& settings, bool playing);
  /// A new run, in which the player faces `heading`.
  void begin(const PlayerView& player, float heading);
  /// Another rig, or the same one elsewhere.
  void take_body(const PlayerView& player, float heading);

  /// For a tick that ends `share` of the way from the last frame's moment to this one's.
  Command command(float share);
  /// After that tick.
  void follow(const PlayerView& player) { room_.follow(player); }

  /// Takes the head's height now for that of a seated player. Returns the height_offset for one who stands.
  float calibrate();

  [[nodiscard]] const Room& room() const { return room_; }
  /// In the room. What is not tracked is where it was last seen.
  [[nodiscard]] const Pose& head() const { return latest_.head; }
  [[nodiscard]] const Controller& controller(std::size_t hand) const { return latest_.controllers[hand]; }
  /// Where to draw a hand: as far from its controller now as the physical hand was at the last tick.
  [[nodiscard]] Pose drawn_hand(std::size_t hand, const HandView& physical, float lag) const;
  [[nodiscard]] bool turning_smoothly() const { return turning_smoothly_; }

 private:
  struct Moment {
    Pose head{kUp * kStandingEye};
    std::array<Controller, 2> controllers;
  };
  /// What carries over from a menu or a loss of tracking, until the hand does something new.
  struct Carry {
    bool holds = false;  // Until the grip is next squeezed.
    bool muted = true;   // Until the trigger and the buttons are all up.
  };

  void sense_head(const Sample& sample);
  void sense_hand(std::size_t hand, const Controller& controller, bool playing);
  void set_height();
  [[nodiscard]] Controller buttons_of(std::size_t hand) const;
  [[nodiscard]] Pose hand_at(std::size_t hand, float share) const;
  [[nodiscard]] Tracker tracker_of(std::size_t hand, float share) const;
  void turn(Vec2 stick, Vec3 head);
  void move(Command& command, const Pose& head);
  void press(Command& command) const;

  VrSettings settings_;
  Room room_;
  Moment earlier_;
  Moment latest_;
  Command last_;
  std::array<Pose, 2> commanded_;  // Its hands, in the room.
  std::array<Carry, 2> carry_;
  std::optional<float> seated_eye_;  // m
  float lift_ = 0;                   // m
  float duck_ = 0;                   // m
  double frame_seconds_ = 0;
  bool head_seen_ = false;
  bool floor_known_ = true;
  bool jumped_ = true;  // The poses have moved since the last tick, and not as the player did.
  bool snapped_ = false;
  bool aiming_ = false;
  bool turning_smoothly_ = false;
};

}  // namespace neonhold::xr
