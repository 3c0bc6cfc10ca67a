#pragma once

#include <cstdint>
#include <vector>

namespace neonhold {

/// Resolves number keys, the wheel and the last-weapon key to one slot.
class WeaponChoice {
 public:
  WeaponChoice() = default;
  /// `slots` are those that hold a weapon, in rising order.
  WeaponChoice(std::vector<int> slots, int in_hand);

  void choose(int slot);
  /// To the next weapon (1) or the one before (-1), wrapping round.
  void step(int direction);
  void choose_last() { choose(last_); }

  /// The slot to switch to in this tick, or 0.
  std::uint8_t take();

 private:
  std::vector<int> slots_;
  int chosen_ = 0;
  int in_hand_ = 0;
  int last_ = 0;
};

}  // namespace neonhold
