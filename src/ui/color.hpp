#pragma once

#include "core/math.hpp"

namespace neonhold {

struct Content;
struct Material;

/// In sRGB, since the interface is laid over the finished picture.
struct Color {
  Vec3 rgb{1};
  float alpha = 1;

  [[nodiscard]] Color faded(float share) const { return {rgb, alpha * std::clamp(share, 0.0F, 1.0F)}; }
  [[nodiscard]] Color toward(Color other, float share) const {
    return {glm::mix(rgb, other.rgb, share), glm::mix(alpha, other.alpha, share)};
  }
};

inline constexpr Color kWhite{{1, 1, 1}};
inline constexpr Color kShadow{{0.004F, 0.008F, 0.03F}};

Color color_of(const Material& material);

/// The palette's entries that the interface uses.
struct Theme {
  Color text;
  Color accent;
  Color highlight;
  Color danger;
  Color emp;

  explicit Theme(const Content& content);
  /// For labels beside what matters.
  [[nodiscard]] Color quiet() const { return text.faded(0.78F); }
};

}  // namespace neonhold
