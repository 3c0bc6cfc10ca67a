#include <gtest/gtest.h>

#include "content/animation.hpp"
#include "content/content.hpp"
#include "support/support.hpp"

namespace neonhold::testing {
namespace {

constexpr float kHalfHeight = 0.3153F;  // The tangent of half the weapon's 35 degree field of view.
constexpr float kWidest = 21.0F / 9;
constexpr float kFrameSeconds = 1.0F / 120;

/// In half-heights of the screen, from the crosshair.
Vec2 on_screen(Vec3 point) { return Vec2(point) / (std::max(-point.z, 0.001F) * kHalfHeight); }

float distance_from_crosshair(const Model& model, const std::vector<Pose>& poses) {
  float nearest = kInfinity;
  for (const MeshEdge& edge : model.edges) {
    const Vec2 from = on_screen(poses[edge.part] * edge.from);
    const Vec2 along = on_screen(poses[edge.part] * edge.to) - from;
    const float share = std::clamp(-glm::dot(from, along) / (glm::dot(along, along) + 1e-12F), 0.0F, 1.0F);
    nearest = std::min(nearest, glm::length(from + share * along));
  }
  return nearest;
}

/// The sleeves are the only long edges of the arms, and the end that is further from the weapon is the cut one.
bool shows_a_cut_arm(const Model& model, const std::vector<Pose>& poses) {
  const MaterialId arms = shipped_content().palette.get("arms");
  const Vec3 pivot = model.parts[0].pivot;
  return std::ranges::any_of(model.edges, [&](const MeshEdge& edge) {
    if (edge.material != arms || glm::distance(edge.from, edge.to) < 0.3F) return false;
    const Vec3 end = glm::distance(edge.from, pivot) > glm::distance(edge.to, pivot) ? edge.from : edge.to;
    const Vec2 seen = glm::abs(on_screen(poses[edge.part] * end));
    return seen.x < 1.1F * kWidest && seen.y < 1.1F;
  });
}

class WeaponModels : public ::testing::TestWithParam<const char*> {
 protected:
  const Content& content_ = shipped_content();
  const WeaponDef& weapon_ = content_.weapons[content_.weapons.get(GetParam())];
  const Model& model_ = content_.models[weapon_.model];
};

TEST_P(WeaponModels, HaveWhatTheGameAsksFor) {
  EXPECT_NE(find_marker(model_, "muzzle"), nullptr);
  for (const char* name : {"draw", "idle", "fire", "recharge"})
    ASSERT_NE(find_animation(model_, name), nullptr) << name;
  EXPECT_TRUE(find_animation(model_, "idle")->loop);
  EXPECT_EQ(find_animation(model_, "guard") != nullptr, weapon_.guard.has_value());
}

TEST_P(WeaponModels, KeepTheCrosshairClearAndTheArmsAttached) {
  for (const Animation& animation : model_.animations) {
    const bool slash = weapon_.swing && animation.name == "fire";
    for (int frame = 0; frame * kFrameSeconds <= animation.seconds; ++frame) {
      const std::vector<Pose> poses = part_poses(model_, animation, frame * kFrameSeconds);
      ASSERT_TRUE(slash || distance_from_crosshair(model_, poses) > 0.1F) << animation.name << ", frame " << frame;
      ASSERT_FALSE(shows_a_cut_arm(model_, poses)) << animation.name << ", frame " << frame;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Shipped, WeaponModels, ::testing::Values("katana", "pistol", "smg", "shotgun", "launcher"),
                         [](const auto& test) { return std::string(test.param); });

TEST(Katana, ItsSlashCrossesTheMiddleWithinFourFrames) {
  const Model& model = shipped_content().models[shipped_content().models.get("katana")];
  const ModelMarker& blade = *find_marker(model, "muzzle");
  const auto across = [&](float seconds) {
    return on_screen(part_poses(model, *find_animation(model, "fire"), seconds)[blade.part] * blade.at).x;
  };
  EXPECT_GT(across(0), 0.5F);
  EXPECT_LT(across(4.0F / 60), 0);
}

}  // namespace
}  // namespace neonhold::testing
