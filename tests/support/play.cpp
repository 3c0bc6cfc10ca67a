#include "support/play.hpp"

#include <format>

namespace neonhold::testing {

Play::Play(const std::string& scenario, std::shared_ptr<const Level> level, const Engine& engine)
    : run(shipped_content(), parse_scenario(scenario, shipped_content()), engine, std::move(level)) {
  record();
}

void Play::record() {
  run.game().peek(players.emplace_back());
  std::vector<Event> fresh;
  run.game().take_events(fresh);
  events.append_range(fresh);
}

void Play::step() { step(run.prepare()); }

void Play::step(const Command& command) {
  run.game().step(command);
  record();
}

Play& Play::to_end() {
  while (!run.done()) step();
  return *this;
}

Play& Play::until(double seconds) {
  while (run.game().tick() < to_ticks(seconds) && !run.game().over()) step();
  return *this;
}

View Play::view() {
  View view;
  run.game().peek(view);
  return view;
}

std::vector<Event> Play::all(EventKind kind) const {
  std::vector<Event> found;
  std::ranges::copy_if(events, std::back_inserter(found), [&](const Event& event) { return event.kind == kind; });
  return found;
}

EntityId Play::id(const std::string& name) const {
  for (const auto& [entity, named] : run.named()) {
    if (named.id == name) return entity;
  }
  throw std::logic_error("the scenario has not spawned " + name);
}

float Play::damage_to(const std::string& name) const {
  const bool is_player = name == "player";
  const EntityId wanted = is_player ? kNoEntity : id(name);
  float total = 0;
  for (const Event& event : all(is_player ? EventKind::hurt : EventKind::damage))
    total += is_player || event.id == wanted ? event.amount : 0;
  return total;
}

std::optional<EnemyView> Play::enemy(const std::string& name) {
  const View now = view();
  const auto found = std::ranges::find(now.enemies, id(name), &EnemyView::id);
  return found == now.enemies.end() ? std::nullopt : std::optional(*found);
}

float Play::pool(const std::string& weapon) const {
  return std::ranges::find(player().weapons, shipped_content().weapons.get(weapon), &WeaponView::def)->pool;
}

float Play::most(const std::function<float(const PlayerView&)>& measure) const {
  float highest = -kInfinity;
  for (const PlayerView& player : players) highest = std::max(highest, measure(player));
  return highest;
}

std::shared_ptr<const Level> level_of(const std::string& scenario) {
  return build_level(shipped_content(), parse_scenario(seconds(0) + scenario, shipped_content()).layout);
}

std::string number(double value) { return std::format("{:.6f}", value); }
std::string text(Vec3 v) { return "[" + number(v.x) + ", " + number(v.y) + ", " + number(v.z) + "]"; }
std::string seconds(double length) { return "seconds = " + number(length) + "\n"; }
std::string player(const std::string& keys) { return "[player]\n" + keys + "\n"; }
std::string input(double time, const std::string& keys) {
  return "[[input]]\nt = " + number(time) + "\n" + keys + "\n";
}

std::string box(Vec3 at, Vec3 size, Vec3 turn) {
  return "[[box]]\nat = " + text(at) + "\nsize = " + text(size) + "\nturn = " + text(turn) + "\n";
}

std::string spawn(const std::string& kind, Vec3 at, const std::string& more) {
  return "[[spawn]]\nkind = '" + kind + "'\nat = " + text(at) + "\n" + more + "\n";
}

std::string dummy(const std::string& id, const std::string& kind, Vec3 at, const std::string& more) {
  return spawn(kind, at, "idle = true\nid = '" + id + "'\n" + more);
}

}  // namespace neonhold::testing
