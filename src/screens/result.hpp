#pragma once

#include <string>
#include <vector>

#include "ui/canvas.hpp"
#include "view/view.hpp"

namespace neonhold {

struct ScoreLine {
  std::string what;
  std::string amount;
  std::int64_t points = 0;
};

/// How a run ended, as the game-over screen tells it.
struct Result {
  std::string summary;
  std::vector<ScoreLine> lines;
  std::int64_t total = 0;
  std::int64_t earlier_best = 0;  // In this mode, since the program started.
};

/// `view` is the one in which the run ended.
Result result_of(const Content& content, const View& view, std::int64_t earlier_best);

/// Fills the room above `bottom_centre`. Its lines appear one by one as `age` grows.
void draw_result(Canvas& canvas, const Theme& theme, const Result& result, Vec2 bottom_centre, float age);

}  // namespace neonhold
