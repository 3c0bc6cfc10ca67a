#pragma once

#include <deque>
#include <string>
#include <vector>

#include "ui/canvas.hpp"

namespace neonhold {

struct NamedTime {
  std::string name;
  float milliseconds = 0;
};

/// What one frame cost, in milliseconds.
struct FrameCost {
  float frame = 0;
  float ticks = 0;  // All of them together.
  int tick_count = 0;
  float preparation = 0;  // From the last tick to the submitted commands.
  std::vector<NamedTime> passes;
  std::size_t enemies = 0;
  int draw_calls = 0;
};

/// The timing overlay: figures over the latest frames, and a graph of them.
class Timings {
 public:
  void add(FrameCost cost);
  void draw(Canvas& canvas, const Theme& theme) const;

  struct Row {
    std::string name;
    std::string mean;
    std::string worst;
  };
  [[nodiscard]] std::vector<Row> rows() const;

 private:
  void draw_graph(Canvas& canvas, Rect area, Color color) const;

  std::deque<FrameCost> frames_;
};

}  // namespace neonhold
