#pragma once

#include "render/meshes.hpp"
#include "view/view.hpp"

namespace neonhold::render {

/// Degrees from bottom to top through which the arms and weapon are seen.
inline constexpr float kWeaponFieldOfView = 35;
/// The share of the way to the near plane that their depth is moved.
inline constexpr float kWeaponDepthShift = 0.9F;

struct MuzzleFlash {
  const WeaponDef& weapon;
  Vec3 light;
  Pose muzzle;
  double fired = 0;  // s
  float size = 1;
};

/// Adds its star, ring and sparks to `near`, and its light to `world`.
void add_muzzle_flash(const MuzzleFlash& flash, double now, Scene& near, Scene& world);

/// The arms and weapon on a screen: their animations, sway, bob and kick, the muzzle flash and a blade's trail.
class FirstPerson {
 public:
  FirstPerson(const Content& content, const Meshes& meshes) : content_(content), meshes_(meshes) {}

  void observe(const View& view, bool sways);
  void reset() { state_ = {}; }
  /// Adds them to `held`, and the flash's light to `world`. Returns the muzzle's place in the eye's space.
  Vec3 gather(const View& view, const Moment& moment, FrameMemory& memory, Scene& held, Scene& world) const;

 private:
  static constexpr double kNever = -1e6;  // s

  /// What changes smoothly, and so can be blended between two Views.
  struct Carry {
    Vec3 move;           // m
    Vec3 turn;           // Degrees.
    float guard = 0;     // 0 to 1.
    float recharge = 0;  // 0 to 1.
  };

  struct State {
    std::optional<double> time;  // s, of the last View.
    float step = 1;              // s since the one before.
    Vec2 look;                   // Pitch and yaw.
    Vec2 lag;                    // Degrees that the weapon trails the look by.
    Vec3 drift;                  // m/s in the eye's space, smoothed.
    float stride = 0;            // Radians.
    float pace = 0;              // 0 standing, 1 running.
    float landing = 0;           // m/s of the last fall.
    double drawn = kNever, fired = kNever, recharged = kNever, guarded = kNever, landed = kNever;  // s
    Carry before, now;
  };

  void note(const Event& event, const PlayerView& player);
  void follow(const PlayerView& player, float seconds);
  void blend_animations(const PlayerView& player, float seconds);
  [[nodiscard]] Carry carry_at(double now) const;
  [[nodiscard]] std::vector<Pose> poses_at(const Model& model, double now) const;
  void add_blade_trail(const WeaponDef& weapon, const Moment& moment, Scene& held) const;

  const Content& content_;
  const Meshes& meshes_;
  State state_;
};

}  // namespace neonhold::render
