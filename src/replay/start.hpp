#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "game/setup.hpp"
#include "replay/header.hpp"

namespace neonhold {
struct Content;
}

namespace neonhold::replay {

/// The catalogs into which a replay holds indices, in the order in which their names are stored.
enum class Listed : std::uint8_t { enemies, weapons, props, rigs, variants, rounds, materials };
using Names = std::array<std::vector<std::string>, 7>;

Names names_in(const Content& content);

/// A replay's first chunk. The setup's indices are those of the content that it was played with.
struct Start {
  ReplayHeader header;
  GameSetup setup;
  std::vector<Box> boxes;  // Of the layout.
  Names names;
};

/// The body of a start chunk, which leaves out the header's result and whether it is ranked.
std::string encode(Start start);
/// The body of a result chunk, which has only those two.
std::string encode_result(ReplayHeader header);
/// Both throw BadReplay.
Start decode_start(std::string_view body);
void decode_result(std::string_view body, ReplayHeader& header);

/// Whether the rules and the renderer can be given these, which may come from anywhere.
bool is_sound(const Box& box);
bool is_sound(const GameSetup& setup, const Content& content);
bool is_sound(const Order& order, const Content& content);

}  // namespace neonhold::replay
