#include "input/weapon_choice.hpp"

#include <algorithm>
#include <utility>

namespace neonhold {

WeaponChoice::WeaponChoice(std::vector<int> slots, int in_hand)
    : slots_(std::move(slots)), chosen_(in_hand), in_hand_(in_hand) {
  const auto other = std::ranges::find_if(slots_, [&](int slot) { return slot != in_hand; });
  last_ = other == slots_.end() ? in_hand : *other;
}

void WeaponChoice::choose(int slot) {
  if (slot != chosen_ && std::ranges::contains(slots_, slot)) last_ = std::exchange(chosen_, slot);
}

void WeaponChoice::step(int direction) {
  if (slots_.empty()) return;
  const auto index = std::ranges::find(slots_, chosen_) - slots_.begin();
  choose(slots_[(index + direction + std::ssize(slots_)) % std::ssize(slots_)]);
}

std::uint8_t WeaponChoice::take() {
  return std::exchange(in_hand_, chosen_) == chosen_ ? 0 : static_cast<std::uint8_t>(chosen_);
}

}  // namespace neonhold
