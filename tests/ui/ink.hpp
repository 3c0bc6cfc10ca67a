#pragma once

#include <imgui.h>

#include "ui/easel.hpp"
#include "ui/scene.hpp"

namespace neonhold::testing {

inline constexpr Vec2 kFullHd{1920, 1080};
using Part = void (*)(Canvas&, const Hud&);

/// The corners of the triangles that a part of the HUD draws, in pixels from the picture's centre.
inline std::vector<Vec2> ink(const Scene& scene, Part part, Vec2 pixels = kFullHd, unsigned least_alpha = 160) {
  Easel easel;
  std::vector<Vec2> points;
  for (const ImDrawList* list : easel.paint(pixels, [&](Canvas& canvas) { part(canvas, scene.hud()); }).CmdLists) {
    for (const ImDrawVert& vertex : list->VtxBuffer) {
      const Vec2 at(vertex.pos.x, vertex.pos.y);
      if (vertex.col >> IM_COL32_A_SHIFT >= least_alpha) points.push_back(at - pixels / 2.0F);
    }
  }
  return points;
}

inline Rect extent(const std::vector<Vec2>& points) {
  Rect rect{Vec2(kInfinity), Vec2(-kInfinity)};
  for (const Vec2 point : points) rect = {glm::min(rect.low, point), glm::max(rect.high, point)};
  return rect;
}

}  // namespace neonhold::testing
