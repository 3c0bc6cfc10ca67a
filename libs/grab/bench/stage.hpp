#pragma once

#include <neonhold/grab/system.hpp>

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Body/BodyInterface.h>
#include <functional>

namespace neonhold::grab::trials {

using JPH::BodyID;

namespace layer {
constexpr JPH::ObjectLayer scenery = 0;
constexpr JPH::ObjectLayer loose = 1;
constexpr JPH::ObjectLayer hand = 2;
constexpr JPH::ObjectLayer held = 3;
constexpr JPH::ObjectLayer player = 4;
}  // namespace layer

Quat turn(Vec3 axis, float degrees);
float degrees_between(Quat a, Quat b);
float degrees_between(Vec3 a, Vec3 b);
inline float distance(Vec3 a, Vec3 b) { return (a - b).Length(); }
/// 0 to 1, starting and ending at rest.
float smooth(float fraction);

/// The same numbers on every machine.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed * 0x9e3779b97f4a7c15 + 1) {}
  float between(float low, float high);
  int below(int count) { return static_cast<int>(between(0, static_cast<float>(count) - 0.001F)); }
  Vec3 within(float extent);
  Vec3 direction() { return within(1).NormalizedOr(Vec3::sAxisX()); }

 private:
  std::uint64_t state_;
};

/// A small game: a floor at y = 0, and one player whose hands do as `tracking` says.
class Stage {
 public:
  explicit Stage(const Settings& settings = {}, int threads = 0);
  ~Stage();
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  BodyID add_body(const JPH::BodyCreationSettings& settings);
  /// Scenery. As a `mesh` it is twelve one-sided triangles.
  BodyID add_wall(Vec3 centre, Vec3 size, bool mesh = false);
  /// A loose box, not yet grabbable.
  BodyID add_box(Vec3 centre, Vec3 size, float mass);
  /// 4 cm thick, from its origin to 1 m along its -Z, with grab points at 0 and 0.3 m.
  BodyID add_rod(const Pose& pose, float mass = 1.5F);
  /// A rod that is settled in the right hand.
  BodyID hold_rod(float mass = 1.5F);
  /// Closes the left hand on that rod's second point.
  void add_left_hand();
  void destroy(BodyID body);
  /// From now on the rig is a capsule that falls and collides, and that the hands move. Until then it is scripted.
  void embody();

  void tick();
  /// Before each tick, `script` gets the seconds from the call to that tick's end. `check` runs after it.
  void run(float seconds, const std::function<void(float)>& script = {}, const std::function<void()>& check = {});
  /// Moves a tracked hand smoothly.
  void reach(Side side, Vec3 to, float seconds);

  HandInput& input(Side side) { return tracking.hands[static_cast<std::size_t>(side)]; }
  HandInput& left() { return input(Side::left); }
  HandInput& right() { return input(Side::right); }
  [[nodiscard]] HandId id(Side side) const { return {rig, side}; }
  [[nodiscard]] HandView view(Side side) const { return hands->hand(id(side)); }
  Pose tracked(Side side) { return state.pose * input(side).pose; }
  [[nodiscard]] Pose pose(BodyID body) const;
  [[nodiscard]] Vec3 velocity(BodyID body) const { return bodies().GetLinearVelocity(body); }
  [[nodiscard]] std::vector<Event> events_of(Event::Kind kind) const;
  [[nodiscard]] JPH::PhysicsSystem& physics() const;
  [[nodiscard]] JPH::BodyInterface& bodies() const;
  [[nodiscard]] std::size_t joint_count() const;
  [[nodiscard]] std::size_t body_count() const;
  void update_physics();

 private:
  struct World;
  void move_player();
  std::unique_ptr<World> world_;

 public:
  float dt;
  std::unique_ptr<System> hands;
  RigId rig{};
  RigState state;  ///< A scripted rig moves by its velocity.
  Tracking tracking;
  std::optional<float> water_level;
  std::vector<Event> events;
};

}  // namespace neonhold::grab::trials
