#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/tick.hpp"
#include "view/command.hpp"
#include "view/order.hpp"

namespace neonhold::replay {

inline constexpr std::size_t kMaxChunkTicks = 16384;
inline constexpr std::size_t kMaxChunkOrders = 16384;

/// A stretch of the command track: with the run's start, all that decides it.
struct Inputs {
  struct Ordered {
    std::uint32_t after = 0;  // So many of these ticks.
    Order order;
  };
  std::vector<std::array<Command, 2>> ticks;  // The first player's, and the second's.
  std::vector<Ordered> orders;                // In the order given.

  void add(const Order& order) { orders.push_back({static_cast<std::uint32_t>(ticks.size()), order}); }
};

/// Calls `each` with every number in a command, in the order in which they are stored.
template <class Each>
void each_number(Command& command, const Each& each) {
  const auto all = [&](auto&... numbers) { (each(numbers), ...); };
  all(command.move_right, command.move_forward, command.yaw_steps, command.pitch_steps, command.buttons, command.slot,
      command.gun_pitch, command.blade_pitch, command.stride[0], command.stride[1]);
  for (Tracker* tracker : {&command.head, &command.hands.front(), &command.hands.back()}) {
    for (std::int32_t& number : tracker->pose.position) each(number);
    for (std::int16_t& number : tracker->pose.rotation) each(number);
    all(tracker->grip, tracker->trigger, tracker->tracked);
  }
}

/// The body of a chunk of commands.
std::string encode(Inputs inputs);
/// Throws BadReplay.
Inputs decode_inputs(std::string_view body);

}  // namespace neonhold::replay
