#pragma once

#include "neonhold/grab/event.hpp"
#include "scene.hpp"
#include "tracker.hpp"

#include <Jolt/Physics/Constraints/Constraint.h>
#include <map>

namespace neonhold::grab {

/// What is remembered of a body that a joint drives: an empty hand, or a thing in the hands.
struct Driven {
  Pose aim;     ///< Last tick's target in rig space, without recoil.
  Pose target;  ///< Last tick's target in the world.
  Twist carry;  ///< The part of last tick's movement that cost no strength.
  Pose start;   ///< The body before the step.
  Twist intent;
  float lost_for = 0;      ///< s for which it has been far from its target.
  float quiet_for = 0;     ///< s more in which its contacts are not blows.
  bool displaced = false;  ///< It is to be put at its target rather than driven there.
  std::vector<BodyID> touching;
};

/// What a hand would take.
struct Candidate {
  BodyID body;
  std::optional<std::size_t> point;
  Pose grip;        ///< The hand in the body's space, when there is no point.
  float along = 0;  ///< 0 to 1 on the point's handle.
  bool far = false;
  float cost = 0;
};

/// A body that a hand passes through until the two are apart.
struct Overlap {
  BodyID body;
  float at_least = 0;  ///< s.
};

/// Something fixed that an empty hand is against.
struct Press {
  BodyID body;
  Vec3 normal;
};

struct Hand {
  HandId id;
  Body* body = nullptr;
  Pose pose;  ///< As drawn.
  Tracker tracker;
  Driven driven;
  Fingers fingers{};
  bool closed = false;
  bool thawed = false;  ///< What its grip did while it was frozen counts for nothing.
  float eager_for = 0;  ///< s more in which the closed hand takes a candidate.
  std::optional<Candidate> candidate;
  std::optional<Press> press;
  std::vector<Overlap> overlaps;
};

struct Climb {
  std::optional<Vec3> goal;   ///< Where the holds want the feet. The body may be blocked short of it.
  std::optional<Vec3> fling;  ///< The velocity that the hand which just opened leaves the body with.
  std::optional<Vec3> ledge;  ///< Where a pull-up will end.
  float ledge_for = 0;        ///< s before the pull-up gives up.
};

struct Rig {
  RigState state;
  bool displaced = false;  ///< It teleported or snapped round in this tick.
  bool frozen = false;
  float gun_pitch = 0;
  float blade_pitch = 0;
  std::array<Hand, 2> hands;
  Climb climb;

  [[nodiscard]] Vec3 shoulders() const { return state.pose * Vec3(0, state.shoulders, 0); }
  [[nodiscard]] Pose tracked(const Hand& hand) const { return state.pose * hand.tracker.pose; }
};

/// How far a thing is from where its grips would put it. Taking this up gradually hides every change of hands.
struct Slack {
  Vec3 shift = Vec3::sZero();  ///< Of the pivot, in rig space.
  Vec3 turn = Vec3::sZero();   ///< In the body's space.
  float left = 0;              ///< 1 down to 0.
  float seconds = 0;           ///< To take it all up. With 0, it goes only as the hand moves, which hides it.
};

/// Recoil: a spring about the pivot, in the body's space.
struct Kick {
  Twist offset;
  Twist velocity;
};

/// What holding or stowing a body changed.
struct Loan {
  float max_spin;
  bool stowed = false;
};

struct Item {
  Grabbable grabbable;
  Driven driven;
  Slack slack;
  Kick kick;
  std::optional<Loan> loan;
  std::optional<JPH::ObjectLayer> own_layer;  ///< While it is in Layers::held.
  float lying_for = 0;
};

/// A grab, with what only the library needs to know.
struct Link : Grab {
  enum class Kind : std::uint8_t {
    fetches,  ///< The thing comes to the hand.
    joins,    ///< The hand goes to a thing that another hand holds.
    climbs,   ///< The hand goes to something fixed.
    stows,    ///< The thing comes to a socket.
  };
  Kind kind = Kind::fetches;
  Pose grip;        ///< The hand in the body's space, when there is no point.
  float along = 0;  ///< 0 to 1 on the point's handle.
  float glide = 0;  ///< s until the two have met.
  Pose origin;      ///< For a socket: where the thing started, in the socket's space.

  [[nodiscard]] bool carries() const { return kind == Kind::fetches || kind == Kind::joins; }
  [[nodiscard]] HandId hand() const { return std::get<HandId>(by); }
};

/// The hands on one thing, oldest first.
struct Holders {
  Link* first = nullptr;
  Link* second = nullptr;
};

struct State {
  Scene scene;
  Settings settings;
  JPH::RefConst<JPH::Shape> capsule;  ///< A player's body, about its centre.
  std::map<RigId, Rig> rigs;
  std::map<SocketId, Socket> sockets;
  std::map<BodyID, Item> items;
  std::vector<Link> links;
  std::vector<Event> events;
  std::vector<JPH::Ref<JPH::Constraint>> joints;
  std::uint32_t next_id = 0;

  Hand& hand(HandId id) { return rigs.at(id.rig).hands.at(static_cast<std::size_t>(id.side)); }
  Rig& rig_of(const Link& link) { return rigs.at(link.hand().rig); }
  Pose tracked(HandId id) { return rigs.at(id.rig).tracked(hand(id)); }

  /// Whether a frozen rig has it, in a hand or a holster.
  [[nodiscard]] bool is_frozen(const Link& link) const {
    const auto* socket = std::get_if<SocketId>(&link.by);
    const std::optional<RigId> rig = socket != nullptr ? sockets.at(*socket).rig : link.hand().rig;
    return rig && rigs.at(*rig).frozen;
  }

  Link* link_of(const Grabber& grabber) {
    const auto found = std::ranges::find(links, grabber, &Link::by);
    return found == links.end() ? nullptr : &*found;
  }
  Link* first_link_to(BodyID body) {
    const auto found = std::ranges::find(links, body, &Link::body);
    return found == links.end() ? nullptr : &*found;
  }
  Holders holders(BodyID body) {
    Holders result;
    for (Link& link : links) {
      if (link.body == body && link.carries()) (result.first == nullptr ? result.first : result.second) = &link;
    }
    return result;
  }
  /// Whether hands move the player against it, rather than moving it.
  [[nodiscard]] bool is_fixed(const Body& body) const {
    if (body.IsDynamic()) return body.GetMotionProperties()->GetInverseMass() * settings.grab.fixed_mass <= 1;
    const auto item = items.find(body.GetID());
    return item == items.end() || !item->second.loan;
  }
};

}  // namespace neonhold::grab
