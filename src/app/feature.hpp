#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/viewpoints.hpp"
#include "game/game.hpp"
#include "input/menu_input.hpp"
#include "replay/header.hpp"

namespace neonhold {

class Canvas;
class Shell;
struct Guidance;
struct Hud;

/// Where the player was when the content was reloaded.
struct Resumption {
  PlayerStart player;
  int wave = 0;  // 0: none was running.
  float yaw = 0;
  float pitch = 0;
};

/// All that it takes to start a run, and to start it again.
struct RunPlan {
  GameSetup setup;  // The Shell fills in the seed, the assists and the hands.
  Layout layout;
  bool tutorial = false;
  std::optional<Resumption> resumed;  // A restart forgets it.
};

/// Whether what was built for one serves the other.
inline bool is_same_bare_arena(const Layout& a, const Layout& b) {
  return a.arena == b.arena && a.boxes.empty() && b.boxes.empty();
}

/// The run in hand.
struct Run {
  RunPlan plan;  // As the Game was given it.
  std::unique_ptr<Game> game;
  std::string unranked;                  // Why it is on no board, such as "two players". Empty while it is ranked.
  std::optional<ReplayHeader> recorded;  // Once it has ended, even if its file could not be written.
};

/// Something that follows the runs: the recorder, the scoreboard, the tutorial, the director.
/// It must not start or leave a run from inside these calls; a page's callback may.
class Feature {
 public:
  virtual ~Feature() = default;

  /// Before the Game is made from the plan, which has a fresh seed or the chosen one.
  virtual void prepare(Run& /*run*/) {}
  /// Before the first tick and the first View.
  virtual void began(Run& /*run*/) {}
  /// Before and after each tick.
  virtual void amend(Run& /*run*/, Command& /*command*/) {}
  virtual void ticked(Run& /*run*/, const Command& /*command*/) {}
  /// Once for each View of the run, in order, up to the one in which it ends.
  virtual void observe(Run& /*run*/, const View& /*view*/) {}
  /// Once for each run, however it ends: defeat, victory, restart, leaving, quitting or a signal.
  virtual void ended(Run& /*run*/, const View& /*view*/) {}

  /// Between two runs: the content has been replaced, so no id of the old one holds.
  virtual void reloaded() {}

  /// Once a frame, on every screen.
  virtual void advance(float /*seconds*/) {}
  /// Sees each input that the top page does not listen for as text or as a binding. True if it took it.
  virtual bool handle(const MenuInput& /*input*/) { return false; }
  /// May set what the HUD tells the player.
  virtual void guide(std::optional<Guidance>& /*guidance*/) const {}
  /// Over the HUD of a run, whenever that is shown.
  virtual void draw(Canvas& /*canvas*/, const Hud& /*hud*/) {}
};

/// Every feature, in the order in which they are called. Each may set its ScreenHooks.
std::vector<std::unique_ptr<Feature>> make_features(Shell& shell);

/// A world that is watched and not played: a replay, or the bot behind the title screen.
class Footage {
 public:
  virtual ~Footage() = default;

  /// Where it sends its Views.
  struct Screening {
    std::function<void(const View&)> show;  // Each new one, in order.
    std::function<void()> cut;              // Before one that does not follow from the last, as after a seek.
  };

  [[nodiscard]] virtual const Layout& layout() const = 0;
  virtual void advance(double seconds, const Screening& screening) = 0;
  /// The last one shown. It is valid from the start.
  [[nodiscard]] virtual const View& view() const = 0;
  [[nodiscard]] virtual Viewpoint viewpoint() const = 0;
  /// False holds its sounds.
  [[nodiscard]] virtual bool audible() const { return true; }

  /// The window's own events, for a free camera.
  virtual void handle(const SDL_Event& /*event*/) {}
  [[nodiscard]] virtual bool captures_mouse() const { return false; }
};

}  // namespace neonhold
