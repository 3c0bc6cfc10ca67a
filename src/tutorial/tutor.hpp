#pragma once

#include <optional>
#include <vector>

#include "game/setup.hpp"
#include "tutorial/curriculum.hpp"
#include "tutorial/tally.hpp"

namespace neonhold {

class Game;

/// Leads a player through one tutorial, in a Game made from `setup` on the tutorial's layout.
class Tutor {
 public:
  /// Both must outlive it. `tracked`: the player has tracked hands.
  Tutor(const Content& content, const TutorialDef& tutorial, bool tracked);

  /// For tracked hands, the caller fills in `player.hands`.
  [[nodiscard]] GameSetup setup() const;
  /// Call it once for every View of that game, in order. It gives the game its orders.
  void observe(const View& view, Game& game);
  void skip_step();

  [[nodiscard]] const Guidance& guidance() const { return guidance_; }
  /// The step that it waits for, or null after the last.
  [[nodiscard]] const StepDef* step() const;
  /// Every step is done or skipped, and the ending has been shown for long enough.
  [[nodiscard]] bool finished() const { return finished_; }

 private:
  /// One of the step's spawns.
  struct Supply {
    EntityId id = kNoEntity;
    std::optional<Vec3> top;  // While it is there.
    Tick seen_at = kLongAgo;
  };

  void begin_step(const View& view, Game& game);
  void supply(const View& view, Game& game);
  void protect(const View& view, Game& game) const;
  void describe(const View& view);

  const Content& content_;
  const TutorialDef& tutorial_;
  bool tracked_;
  std::vector<const StepDef*> steps_;  // Those for this device.
  std::size_t current_ = 0;
  std::optional<Tick> began_at_;
  std::optional<Tick> done_at_;
  std::optional<Tally> tally_;
  std::vector<Supply> supplies_;
  Guidance guidance_;
  bool finished_ = false;
};

}  // namespace neonhold
