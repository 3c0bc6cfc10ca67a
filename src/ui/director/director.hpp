#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ui/director/round_editor.hpp"
#include "ui/hud/hud.hpp"
#include "view/debug_view.hpp"
#include "view/order.hpp"

namespace neonhold {

/// What the panel asks of the game.
struct Directions {
  bool unlocked = false;  // Until then the panel shows nothing of the run, which may stay ranked.
  bool paused = false;
  float speed = 1;
  DebugLayers layers;
  int steps = 0;  // These two wait for the caller to take them.
  std::vector<Order> orders;

  [[nodiscard]] double pace() const { return paused ? 0 : speed; }
};

/// The director panel, in Dear ImGui. It knows nothing of the window or the game.
class Director {
 public:
  /// 0 to 1 across and down the picture. Input takes effect in the frame after the next.
  void point(Vec2 at) { input_.push_back({.pointer = at}); }
  void press(bool down) { input_.push_back({.down = down}); }
  void scroll(float rows) { input_.push_back({.rows = rows}); }

  /// Call it while an Easel paints.
  void draw(const Hud& hud, const DebugView& debug);

  Directions directions;
  RoundEditor editor;

 private:
  struct Input {
    std::optional<Vec2> pointer;
    std::optional<bool> down;
    float rows = 0;
  };
  struct Spawning {
    int kind = 0;     // Among the enemies, then the props, then an enemy's shot.
    int variant = 0;  // 0 is none.
    int place = 0;    // 0 is where the player looks, and the gates follow.
    int count = 1;
    bool idle = false;
  };

  void feed_input();
  void draw_editor(const Hud& hud, float scale);
  void draw_lock();
  void draw_waves(const Hud& hud, const DebugView& debug);
  void draw_time();
  void draw_spawning(const Hud& hud, const DebugView& debug);
  void draw_layers();
  void spawn(const Hud& hud, const DebugView& debug);

  std::vector<Input> input_;
  Spawning spawning_;
  int round_ = 0;  // 0 is the run's own.
};

/// The lines and labels that the layers ask for, over the world, and a tag that the run is directed.
void draw_debug(Canvas& canvas, const Hud& hud, const DebugView& debug, const Directions& directions);

std::string_view name_of(EnemyState state);

}  // namespace neonhold
