#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/round.hpp"
#include "tutorial/condition.hpp"
#include "view/guidance.hpp"
#include "view/order.hpp"
#include "view/view.hpp"

namespace neonhold {

/// What a step or hint says. With no sentence for the player's device, it is left out.
struct Wording {
  std::string title;
  Sentence screen;
  Sentence hands;

  [[nodiscard]] const Sentence& sentence(bool tracked) const { return tracked ? hands : screen; }
};

struct StepDef {
  Wording wording;
  Condition goal;
  std::optional<Vec3> place;  // For the marker. Without it, the marker follows the first spawn.
  std::vector<SpawnOrder> spawns;
};

struct TutorialDef {
  ModeId mode;
  Layout layout;
  float range = 60;               // m from the arena's marker, beyond which the player is brought back.
  std::optional<RoundDef> round;  // It waits for the console.
  std::vector<StepDef> steps;
  Wording ending;
};

struct HintDef {
  Wording wording;
  std::optional<bool> bastion;  // Only in Bastion, or only outside it.
  Condition when;
  Condition learned;
};

using TutorialId = Id<TutorialDef>;
using HintId = Id<HintDef>;

/// All that the game teaches.
struct Curriculum {
  Catalog<TutorialDef> tutorials;
  Catalog<HintDef> hints;

  /// The first for this mode, or else for another with the same rig.
  [[nodiscard]] std::optional<TutorialId> tutorial_for(ModeId mode, const Content& content) const;
};

/// Reads `tutorials/` and `hints/` in the content's folders. Throws UserError.
Curriculum load_curriculum(const Content& content);

}  // namespace neonhold
