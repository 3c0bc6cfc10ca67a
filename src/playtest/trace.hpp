#pragma once

#include <iosfwd>

#include "playtest/scenario_run.hpp"

namespace neonhold {

/// Plays the run to its end, and writes its trace as JSON Lines. `quiet` keeps only the samples and `end`.
void write_trace(ScenarioRun& run, const Content& content, std::ostream& out, bool quiet);
/// Only `end`: the outcome, score, stats and hash of the game as it stands.
void write_end_line(const Game& game, const Content& content, std::ostream& out);

}  // namespace neonhold
