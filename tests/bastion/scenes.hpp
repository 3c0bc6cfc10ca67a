#pragma once

#include <gmock/gmock.h>

#include "support/play.hpp"

namespace neonhold::testing {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

inline constexpr Vec3 kCrystal{0, 0, 20};  // On `flat`.
inline constexpr float kStanding = 0.95F;  // m, of a suit's centre.

inline std::string bastion(double length, const std::string& keys = "") {
  return seconds(length) + "mode = 'bastion'\n" + keys + "\n";
}
inline std::string blade(const std::string& keys = "") { return player("rig = 'blade'\nat = [0, 0, 0]\n" + keys); }
inline std::string tap(double time, const std::string& button) {
  return input(time, button + " = true") + input(time + 0.05, button + " = false");
}
/// The right hand's pose, with its grip closed.
inline std::string hand(double time, Vec3 at, Vec3 turn = {}) {
  return input(time, "right = { at = " + text(at) + ", turn = " + text(turn) + ", grip = 1 }");
}
/// A weapon named "held", which the right hand takes at once.
inline std::string holding(const std::string& kind, Vec3 at, Vec3 turn = {}) {
  return spawn(kind, at, "id = 'held'\nturn = " + text(turn)) + hand(0, at, turn);
}

inline const std::shared_ptr<const Level>& flat() {
  static const auto level = level_of("");
  return level;
}

inline FoeView foe(Play& play, const std::string& name) {
  const View view = play.view();
  const auto found = std::ranges::find(view.foes, play.id(name), &FoeView::id);
  if (found == view.foes.end()) throw std::logic_error(name + " is gone");
  return *found;
}

inline PropView prop(const View& view, EntityId id) { return *std::ranges::find(view.props, id, &PropView::id); }

inline PropView prop_of_kind(const View& view, const std::string& kind) {
  return *std::ranges::find(view.props, shipped_content().props.get(kind), &PropView::def);
}

inline std::vector<Holder::Kind> holders(const View& view, EntityId id) {
  std::vector<Holder::Kind> kinds;
  for (const GrabView& grab : view.grabs) {
    if (grab.id == id) kinds.push_back(grab.by.kind);
  }
  return kinds;
}

inline std::vector<Tick> ticks_of(const Play& play, EventKind kind) {
  std::vector<Tick> ticks;
  for (const Event& event : play.all(kind)) ticks.push_back(event.tick);
  return ticks;
}

inline std::string rig_name(const PlayerView& player) { return shipped_content().rigs.name(player.def); }

}  // namespace neonhold::testing
