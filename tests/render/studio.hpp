#pragma once

#include <gtest/gtest.h>

#include <optional>

#include "content/content.hpp"
#include "render/picture.hpp"
#include "render/renderer.hpp"
#include "support/support.hpp"
#include "view/view.hpp"

namespace neonhold::testing {

inline constexpr gpu::Size kSize{256, 144};
inline constexpr Vec3 kEye{0, 1.65F, 0};

/// A picture's brightest channel, from 0 to 1 in sRGB.
struct Shades {
  int width = 0;
  int height = 0;
  std::vector<float> values;

  [[nodiscard]] float at(int x, int y) const { return values[y * width + x]; }
  /// What this picture has that the other lacks.
  [[nodiscard]] Shades over(const Shades& other) const;
  [[nodiscard]] Shades crop(int left, int top, int across, int down) const;
  [[nodiscard]] float sum() const;
  [[nodiscard]] float mean() const { return sum() / static_cast<float>(values.size()); }
  [[nodiscard]] float peak() const;
  [[nodiscard]] int count_above(float threshold) const;
  /// The middle of what is brighter than the threshold, in pixels.
  [[nodiscard]] Vec2 centre(float threshold) const;
};

Camera camera_at(Vec3 from, Vec3 toward, float field_of_view = 70);

/// Draws hand-built Views of the bare arena under validation, and fails the test on any message.
class Studio : public ::testing::Test {
 protected:
  Studio();
  void TearDown() override { EXPECT_EQ(device.validation_messages(), 0); }

  /// Made on first use, from `content` and `layout` as they then stand.
  Renderer& renderer();
  /// Observes `view`, draws it, and clears its events.
  Picture picture(const RenderOptions& options = {});
  Shades shoot(const RenderOptions& options = {});
  /// What `view`'s enemies, shots and EMPs add to the picture.
  Shades actors(const RenderOptions& options = {});

  EnemyView& add_enemy(std::string_view kind, Vec3 at);
  void add_event(Event event);
  void wait(double seconds) { view.tick += to_ticks(seconds); }

  gpu::Device device{{.validate = true}};
  Content content = shipped_content();
  Layout layout{content.arenas.get("flat")};
  View view;
  FrameRequest request{camera_at(kEye, kEye + kForward)};
  gpu::ImageSpec target{kSize};
  int draw_calls = 0;

 private:
  std::optional<Renderer> renderer_;
};

/// With nothing that spreads an object's light over the rest of the picture.
inline constexpr RenderOptions kPlain{.bloom = false, .reflections = false};

}  // namespace neonhold::testing
