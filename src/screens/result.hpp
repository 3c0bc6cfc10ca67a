#pragma once

#include <string>
#include <vector>

#include "screens/lobby.hpp"
#include "screens/run_chart.hpp"

namespace neonhold {

struct ScoreLine {
  std::string what;
  std::string amount;
  std::int64_t points = 0;
};

/// How a run ended, as the result page tells it.
struct Result {
  bool won = false;
  std::string summary;
  std::vector<ScoreLine> lines;
  std::int64_t total = 0;
};

/// `view` is the one in which the run ended.
Result result_of(const Content& content, const View& view, const RunFacts& run);

std::unique_ptr<Page> result_page(Lobby lobby, RunFacts run, Result result, RunChart chart);

}  // namespace neonhold
