#include "ui/logo.hpp"

#include <vector>

#include "ui/widgets.hpp"

namespace neonhold {
namespace {

using Tube = std::vector<Vec2>;  // On a grid 4 wide and 6 high. One that ends where it began is a loop.
using Letter = std::vector<Tube>;

std::vector<Letter> letters() {
  const Letter n{{{0, 6}, {0, 0}, {0.5F, 0}, {3.5F, 6}, {4, 6}, {4, 0}}};
  const Letter e{{{4, 0}, {1, 0}, {0, 1}, {0, 5}, {1, 6}, {4, 6}}, {{0.8F, 3}, {3.3F, 3}}};
  const Letter o{{{1, 0}, {3, 0}, {4, 1}, {4, 5}, {3, 6}, {1, 6}, {0, 5}, {0, 1}, {1, 0}}};
  const Letter h{{{0, 0}, {0, 6}}, {{4, 0}, {4, 6}}, {{0.8F, 3}, {3.2F, 3}}};
  const Letter l{{{0, 0}, {0, 5}, {1, 6}, {4, 6}}};
  const Letter d{{{0, 0}, {2.6F, 0}, {4, 1.4F}, {4, 4.6F}, {2.6F, 6}, {0, 6}, {0, 0}}};
  return {n, e, o, n, h, o, l, d};
}

void draw_tube(Canvas& canvas, Tube tube, Vec2 corner, float cell, Color color) {
  const bool loop = tube.front() == tube.back();
  if (loop) tube.pop_back();
  for (Vec2& point : tube) point = corner + Vec2(point.x + (6 - point.y) * 0.2F, point.y) * cell;
  for (const Pen& pen : {Pen{color, cell * 0.42F, cell * 0.8F, loop},
                         Pen{color.toward({Vec3(1), color.alpha}, 0.9F), cell * 0.14F, 0, loop}}) {
    for (const Vec2 end : {tube.front(), tube.back()}) {
      if (!loop) canvas.disc(end, pen.width / 2 + 0.5F, pen.core());
    }
    canvas.stroke(tube, pen);
  }
}

}  // namespace

void draw_logo(Canvas& canvas, const Theme& theme, Vec2 top_left, float height, float age) {
  const float cell = height / 6;
  float index = 0;
  for (const Letter& letter : letters()) {
    const Vec2 corner = top_left + Vec2(index * 6 * cell, 0);
    const Color color = (index < 4 ? theme.accent : theme.highlight).faded(0.15F + ease(age - index * 0.08F, 0, 0.35F));
    canvas.haze(corner + Vec2(2.6F, 3) * cell, Vec2(7 * cell), color.faded(0.08F));
    for (const Tube& tube : letter) draw_tube(canvas, tube, corner, cell, color);
    ++index;
  }
}

}  // namespace neonhold
