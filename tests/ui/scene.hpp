#pragma once

#include "support/support.hpp"
#include "ui/hud/hud.hpp"

namespace neonhold::testing {

/// A healthy player at the origin, looking down -Z, to which a test adds what the HUD should show.
struct Scene {
  const Content& content = shipped_content();
  Theme theme{content};
  View view;
  Feedback feedback;
  Sight sight{{{0, 1.65F, 0}}, 74};
  HudStyle style;
  std::optional<Guidance> guidance;

  Scene() {
    view.mode = content.modes.get("swarm");
    view.player.health = 100;
    view.player.weapon = content.weapons.get("pistol");
    for (const char* name : {"katana", "pistol", "smg", "shotgun", "launcher"}) {
      view.player.weapons.push_back({content.weapons.get(name), content.weapons[content.weapons.get(name)].pool});
    }
    view.stats.kills.resize(content.enemies.size());
    pass(1);
  }

  /// As the gunner, with the laser in hand, in a round that runs.
  void enter_bastion() {
    const WeaponId laser = content.weapons.get("laser");
    view.mode = content.modes.get("bastion");
    view.player.def = content.rigs.get("gunner");
    view.player.weapon = laser;
    view.player.weapons = {{.def = laser, .pool = content.weapons[laser].pool, .prop = 10}};
    view.hands.resize(2);
    view.props = {{10, content.props.get("laser"), PropState::held}};
    view.grabs = {{10, {kPlayerEntity, Holder::Kind::right}}};
    view.bastion = {.crystal = 1000, .running = true, .wave_count = 4};
    view.bastion->other.player = {.id = 2, .def = content.rigs.get("blade"), .feet = {0, 0, -10}, .health = 100};
    pass(1);
  }

  void add_enemy(const char* name, EnemyState state, Vec3 position) {
    view.enemies.push_back({.def = content.enemies.get(name), .state = state, .alarm = 128, .position = position});
  }

  /// Lets time pass, with `events` in its last tick.
  void pass(double seconds, std::vector<Event> events = {}) {
    view.tick += to_ticks(seconds);
    for (Event& event : events) event.tick = view.tick;
    view.events = std::move(events);
    feedback.observe(view);
  }

  [[nodiscard]] Hud hud() const {
    return {content, theme, view, feedback, sight, content.arenas.get("flat"), style, guidance};
  }
};

}  // namespace neonhold::testing
