#pragma once

#include "game/world.hpp"

// The two summaries of a World, each built on demand.
namespace neonhold {

/// Everything but the events.
void fill_view(const World& world, std::size_t seat, View& view);
void show_player(const World& world, const Rig& rig, PlayerView& view);

std::uint64_t state_hash(const World& world);

}  // namespace neonhold
