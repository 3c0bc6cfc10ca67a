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

  [[nodiscard]] Hud hud() const { return {content, theme, view, feedback, sight, content.arenas.get("flat")}; }
};

}  // namespace neonhold::testing
