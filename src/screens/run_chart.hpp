#pragma once

#include <vector>

#include "ui/canvas.hpp"
#include "view/view.hpp"

namespace neonhold {

/// How a run went: its score, and the health of the player or the crystal, over time.
class RunChart {
 public:
  struct Sample {
    Tick tick = 0;  // Since the run or the round began.
    float score = 0;
    float health = 1;  // The lowest since the sample before, 0 to 1.
  };

  /// Call it for every View. However long the run, it keeps a few hundred samples.
  void observe(const Content& content, const View& view);
  /// The lines grow from the left as `shown` goes from 0 to 1.
  void draw(Canvas& canvas, const Theme& theme, Rect panel, float shown) const;

  [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }

 private:
  struct WaveStart {
    Tick tick = 0;
    int wave = 0;
  };

  void halve();
  void draw_waves(Canvas& canvas, const Theme& theme, Rect plot) const;

  std::vector<Sample> samples_;
  std::vector<WaveStart> waves_;
  Tick interval_ = kTicksPerSecond / 4;
  Tick began_ = 0;
  float lowest_ = 1;
  bool of_crystal_ = false;
};

/// 75 s as "1:15".
std::string as_clock(Tick ticks);

}  // namespace neonhold
