#pragma once

#include <array>
#include <optional>

#include "content/prop.hpp"
#include "view/event.hpp"

namespace neonhold {

struct Rig;

/// On a screen, the buttons move a made-up tracked pose, and the same physical hands follow it.
struct ScreenHands {
  enum class Move : std::uint8_t { rest, wind, cut, back };
  enum class Cut : std::uint8_t { forehand, backhand, downward };
  enum class Wish : std::uint8_t { own_weapon, other_thing, nothing };
  struct Hold {
    EntityId box = kNoEntity;
    Vec3 normal;  // Level, out of the wall.
  };

  Move move = Move::rest;
  Cut cut = Cut::forehand;
  std::optional<Cut> next;  // Pressed while it was busy.
  Tick since = 0;
  std::uint32_t cuts = 0;
  std::optional<Pose> right;  // In the eye's space.
  Pose from;                  // Where the right hand was as this move began.

  Wish wish = Wish::own_weapon;
  EntityId candidate = kNoEntity;
  std::optional<Hold> hold;  // While it climbs.

  void begin(Move next_move, Tick tick) {
    move = next_move;
    since = tick;
    from = right.value_or(Pose{});
  }
  /// The blade has met something that it cannot go through.
  void bounce(Tick tick) {
    if (move == Move::cut) begin(Move::back, tick);
  }
};

/// One tick of both hands' poses in rig space. `held` is what the right hand has, if it is a prop.
std::array<Pose, 2> pose_screen_hands(Rig& rig, const PropDef* held, bool both_hands, Tick tick);

}  // namespace neonhold
