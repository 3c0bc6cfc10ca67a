#include "ui/timings.hpp"

#include <format>

#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kFramesKept = 120;
constexpr float kRowHeight = 24;
constexpr float kWidth = 360;
constexpr float kGraphHeight = 48;

struct Tally {
  float sum = 0;
  float worst = 0;
  int count = 0;

  void add(float milliseconds, int times = 1) {
    if (times == 0) return;
    sum += milliseconds;
    count += times;
    worst = std::max(worst, milliseconds / times);
  }
  [[nodiscard]] float mean() const { return sum / std::max(1, count); }
  [[nodiscard]] Timings::Row row(const std::string& name) const {
    return {name, std::format("{:.2f}", mean()), std::format("{:.2f}", worst)};
  }
};

Tally tally_pass(const std::deque<FrameCost>& frames, const std::string& name) {
  Tally tally;
  for (const FrameCost& cost : frames) {
    for (const NamedTime& pass : cost.passes) tally.add(pass.milliseconds, pass.name == name ? 1 : 0);
  }
  return tally;
}

}  // namespace

void Timings::add(FrameCost cost) {
  if (frames_.size() == kFramesKept) frames_.pop_front();
  frames_.push_back(std::move(cost));
}

std::vector<Timings::Row> Timings::rows() const {
  if (frames_.empty()) return {};
  Tally frame;
  Tally tick;
  Tally preparation;
  for (const FrameCost& cost : frames_) {
    frame.add(cost.frame);
    tick.add(cost.ticks, cost.tick_count);
    preparation.add(cost.preparation);
  }
  std::vector<Row> rows{{std::format("{:.0f} frames a second", 1000 / frame.mean()), "ms", "worst"},
                        frame.row("Frame"),
                        tick.row("Tick"),
                        preparation.row("Frame preparation")};
  const FrameCost& latest = frames_.back();
  for (const NamedTime& pass : latest.passes) rows.push_back(tally_pass(frames_, pass.name).row("GPU " + pass.name));
  rows.push_back({"Enemies", with_commas(static_cast<std::int64_t>(latest.enemies))});
  rows.push_back({"Draw calls", with_commas(latest.draw_calls)});
  return rows;
}

void Timings::draw(Canvas& canvas, const Theme& theme) const {
  const std::vector<Row> table = rows();
  const Vec2 corner = safe_area(canvas.size()).low + Vec2(0, 130);
  const Vec2 size(kWidth, kRowHeight * table.size() + kGraphHeight + 8);
  canvas.gradient({corner - 14.0F, corner + size + 14.0F}, kShadow.faded(0.88F), kShadow.faded(0.8F));
  canvas.line(corner - 14.0F, corner + Vec2(-14, size.y + 14), {theme.accent, 2, 6});
  Vec2 at = corner + Vec2(0, kRowHeight / 2);
  for (const Row& row : table) {
    const Color color = &row == table.data() ? theme.accent : theme.text;
    canvas.text(at, row.name, {.size = 20, .color = color, .bold = false});
    canvas.text(at + Vec2(kWidth - 80, 0), row.mean, {.size = 20, .color = color, .align = Align::right});
    canvas.text(at + Vec2(kWidth, 0), row.worst,
                {.size = 20, .color = color.faded(0.7F), .align = Align::right, .bold = false});
    at.y += kRowHeight;
  }
  draw_graph(canvas, {corner + Vec2(0, size.y - kGraphHeight), corner + size}, theme.highlight);
}

void Timings::draw_graph(Canvas& canvas, Rect area, Color color) const {
  float tallest = 1000.0F / 60;
  for (const FrameCost& cost : frames_) tallest = std::max(tallest, cost.frame);
  const float pitch = area.size().x / kFramesKept;
  float left = area.high.x - pitch * frames_.size();
  for (const FrameCost& cost : frames_) {
    canvas.gradient({{left, area.high.y - area.size().y * cost.frame / tallest}, {left + pitch, area.high.y}},
                    color.faded(0.6F), color.faded(0.6F));
    left += pitch;
  }
}

}  // namespace neonhold
