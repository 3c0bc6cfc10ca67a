#pragma once

#include <iosfwd>

namespace neonhold {

class Game;
struct Content;

/// The last line of a trace: the outcome, score, stats and hash of the game as it stands.
void write_end_line(const Game& game, const Content& content, std::ostream& out);

}  // namespace neonhold
