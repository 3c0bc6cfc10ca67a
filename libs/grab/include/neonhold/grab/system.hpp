#pragma once

#include "neonhold/grab/blade.hpp"
#include "neonhold/grab/event.hpp"
#include "neonhold/grab/settings.hpp"

#include <memory>

namespace JPH {
class PhysicsSystem;
}

namespace neonhold::grab {

struct State;

/// All the hands, sockets and grabbable things of one PhysicsSystem, which must outlive it. Each tick:
///
///     for each rig: track, then move_body (optional), then the caller's own movement, then place
///     before_step, PhysicsSystem::Update, after_step
///
/// Bodies may be removed or destroyed at any time but between before_step and after_step: the joints exist only then.
/// It installs no listener and takes no body locks, so call it from one thread while nothing else writes to bodies.
/// An id that was never returned, or whose rig or socket was removed, throws std::out_of_range.
class System {
 public:
  System(JPH::PhysicsSystem& physics, Layers layers, const Settings& settings = {});
  ~System();
  System(const System&) = delete;
  System& operator=(const System&) = delete;

  /// Makes two hand bodies. Throws std::length_error if the PhysicsSystem has no room for them.
  RigId add_rig(const RigState& state);
  /// Drops what it holds, and removes the sockets that it wears.
  void remove_rig(RigId rig);
  /// A frozen rig's hands, and what they hold, stay where they are and leave the simulation. Thawed, they take up their
  /// next poses with no throw or hit, and keep what they hold until the grip next opens.
  void freeze(RigId rig, bool frozen);
  SocketId add_socket(const Socket& socket);
  /// For a holster that follows the player's head.
  void move_socket(SocketId socket, const Pose& pose);
  void remove_socket(SocketId socket);
  /// Makes a body grabbable, or climbable. A destroyed body is forgotten by itself.
  void add(JPH::BodyID body, Grabbable grabbable = {});
  void remove(JPH::BodyID body);

  /// Reads the controllers, and grabs and lets go as their grips say.
  void track(RigId rig, const Tracking& tracking);
  /// What the hands ask of a body that starts the tick as `state` says. `water_level` is the height of the surface of
  /// the water that the player is in. Without this call, hands hold on to fixed things but never move the player.
  BodyMotion move_body(RigId rig, const RigState& state, std::optional<float> water_level = {});
  /// Says where the rig is at the end of this tick. A state with a NaN in it is ignored.
  void place(RigId rig, const RigState& state);
  void before_step();
  void after_step();

  /// Puts a body in a hand or socket at once, from wherever it is and whoever has it. A hand keeps it until its grip
  /// next opens. False if the grabber is full, or if the body is not loose and grabbable, or does not suit it.
  bool give(Grabber grabber, JPH::BodyID body);
  /// As `give`, but the body glides to the hand as it would in a grab, and a hand that has it already keeps it too.
  bool fetch(HandId hand, JPH::BodyID body);
  /// Lets go, with no throw and into no socket.
  void release(Grabber grabber);
  /// Kicks a gun in the hands that hold it. Does nothing if there are none.
  void recoil(JPH::BodyID gun, const Recoil& recoil = {});

  [[nodiscard]] HandView hand(HandId hand) const;
  /// Oldest first.
  [[nodiscard]] std::vector<Grab> grabs() const;
  /// How a body that hands carry moved in the last tick. Nothing while it glides to them, or just after a teleport.
  [[nodiscard]] std::optional<Stroke> stroke(JPH::BodyID body) const;
  /// What has happened since the last call, in order.
  std::vector<Event> take_events();

 private:
  std::unique_ptr<State> state_;
};

}  // namespace neonhold::grab
