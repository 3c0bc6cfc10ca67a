#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/math.hpp"

// What tutorials and hints tell the HUD.
namespace neonhold {

/// Something that the player does with a control, on whichever device.
enum class Verb : std::uint8_t {
  move,  // All four directions together, such as "W A S D" or "Left stick".
  forward,
  left,
  right,
  look,
  jump,
  sprint,
  crouch,
  fire,
  alt,
  emp,
  swap,
  grab,  // In VR, the grip.
  next_weapon,
  pause,
  first_slot,  // The other slots follow it.
};

inline constexpr int kNamedSlots = 9;

constexpr Verb slot_verb(int slot) { return static_cast<Verb>(static_cast<int>(Verb::first_slot) + slot - 1); }

/// The control that is bound to each verb, as the device in use labels it. Empty where there is none.
struct ControlNames {
  std::array<std::string, static_cast<std::size_t>(Verb::first_slot) + kNamedSlots> names;

  std::string& operator[](Verb verb) { return names[static_cast<std::size_t>(verb)]; }
  const std::string& operator[](Verb verb) const { return names[static_cast<std::size_t>(verb)]; }
};

/// A word of a sentence, or the place of a control's name in it.
struct Word {
  std::string text;
  std::optional<Verb> control;
  bool joined = false;  // No space comes before it.
};

using Sentence = std::vector<Word>;

/// A tutorial's step, or a hint.
struct Guidance {
  std::string title;
  Sentence sentence;
  int step = 0;  // From 1. A hint has 0, and the ending one more than `steps`.
  int steps = 0;
  float progress = 0;  // 0 to 1. At 1 the step is done.
  float opacity = 1;
  std::optional<Vec3> marker;  // Where to go or look.
};

}  // namespace neonhold
