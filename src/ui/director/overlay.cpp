#include <format>

#include "ui/director/director.hpp"
#include "ui/hud/signs.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kNearest = 0.05F;  // m in front of the eye, at which a line is cut.
constexpr std::size_t kMostLabels = 16;

/// Its own colours, unlike anything in the palette's scenery. The axes have the usual ones.
Pen pen_of(Ink ink) {
  switch (ink) {
    case Ink::scenery: return {{{1, 1, 1}, 0.55F}, 1.4F};
    case Ink::body: return {{{1, 1, 0.3F}, 0.85F}, 1.4F};
    case Ink::ground: return {{{0.2F, 1, 0.5F}, 0.4F}, 1.4F};
    case Ink::ground_rim: return {{{0.4F, 1, 0.6F}}, 3};
    case Ink::island: return {{{1, 0.5F, 0.2F}, 0.7F}, 1.4F};
    case Ink::joint: return {{{1, 0.4F, 1}}, 2.5F};
    case Ink::sight: return {{{1, 0.25F, 0.25F}, 0.85F}, 2};
    case Ink::blind: return {{{0.8F, 0.8F, 0.8F}, 0.6F}, 2};
    case Ink::x_axis: return {{{1, 0.2F, 0.2F}}, 3};
    case Ink::y_axis: return {{{0.2F, 1, 0.2F}}, 3};
    case Ink::z_axis: return {{{0.3F, 0.5F, 1}}, 3};
  }
  return {};
}

void draw_line(Canvas& canvas, const Sight& sight, const DebugLine& line) {
  const auto depth = [&](Vec3 point) { return glm::dot(point - sight.eye.position, sight.eye.forward()) - kNearest; };
  const float from = depth(line.from);
  const float to = depth(line.to);
  if (from <= 0 && to <= 0) return;
  const auto end = [&](Vec3 point, float ahead) {
    return sight.project(ahead > 0 ? point : glm::mix(line.from, line.to, from / (from - to)), canvas.size());
  };
  const auto start = end(line.from, from);
  const auto stop = end(line.to, to);
  if (start && stop) canvas.line(*start, *stop, pen_of(line.ink));
}

void draw_label(Canvas& canvas, const Hud& hud, const DebugEnemy& enemy) {
  const float top = top_of(hud.content.enemies[enemy.view.def]);
  const auto at = on_screen(hud, enemy.view.position + kUp * top, canvas.size());
  if (!at) return;
  const Color color = enemy.sees ? pen_of(Ink::sight).color.toward(kWhite, 0.4F) : kWhite;
  canvas.text(*at - Vec2(0, 46), std::format("{} {:.0f}", name_of(enemy.view.state), enemy.view.health),
              {.size = 20, .color = color, .align = Align::centre});
}

}  // namespace

std::string_view name_of(EnemyState state) {
  constexpr std::array<std::string_view, static_cast<std::size_t>(EnemyState::dead) + 1> kNames{
      "idle",  "advance", "warn",   "charge", "veer",    "strafe",  "shoot", "lit",
      "dying", "chase",   "windup", "strike", "recover", "stagger", "dead"};
  return kNames.at(static_cast<std::size_t>(state));
}

void draw_debug(Canvas& canvas, const Hud& hud, const DebugView& debug, const Directions& directions) {
  for (const DebugLine& line : debug.lines) draw_line(canvas, hud.sight, line);
  for (const DebugEnemy& enemy : debug.enemies | std::views::take(directions.layers.enemies ? kMostLabels : 0)) {
    draw_label(canvas, hud, enemy);
  }
  const std::string pace = directions.paused      ? "PAUSED"
                           : directions.speed < 1 ? std::format("SPEED {:.2f}", directions.speed)
                                                  : "UNRANKED";
  canvas.text(safe_area(canvas.size()).low + Vec2(0, 118), "DIRECTOR [F1]  ·  " + pace, label_style(hud.theme.text));
}

}  // namespace neonhold
