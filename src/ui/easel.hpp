#pragma once

#include <functional>
#include <string>

#include "ui/canvas.hpp"

struct ImDrawData;
struct ImGuiContext;

namespace neonhold {

using Painting = std::function<void(Canvas&)>;

/// Owns Dear ImGui and the fonts, and turns what is drawn on a Canvas into triangles. Only one can exist at a time.
class Easel {
 public:
  /// Throws UserError if the fonts are missing.
  Easel();
  ~Easel();
  Easel(const Easel&) = delete;
  Easel& operator=(const Easel&) = delete;

  /// The result is good until the next call.
  ImDrawData& paint(Vec2 pixels, const Painting& painting);

 private:
  std::string regular_file_;
  std::string bold_file_;
  std::string fallback_file_;
  ImGuiContext* context_;
  Fonts fonts_;
};

}  // namespace neonhold
