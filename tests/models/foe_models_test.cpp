#include <gtest/gtest.h>

#include "content/animation.hpp"
#include "content/content.hpp"
#include "support/support.hpp"

namespace neonhold::testing {
namespace {

class FoeModels : public ::testing::TestWithParam<const char*> {
 protected:
  [[nodiscard]] std::vector<Pose> poses_at(std::string_view name, float share) const {
    const Animation& animation = *find_animation(model_, name);
    return part_poses(model_, animation, animation.seconds * share);
  }

  [[nodiscard]] float lowest(const std::vector<Pose>& poses) const {
    Bounds bounds;
    for (const MeshVertex& vertex : model_.vertices) bounds.include(poses[vertex.part] * vertex.position);
    return bounds.low.y;
  }

  [[nodiscard]] Vec3 fist(const std::vector<Pose>& poses) const {
    const ModelMarker& hand = *find_marker(model_, "right_hand");
    return poses[hand.part] * hand.at;
  }

  const EnemyDef& def_ = shipped_content().enemies[shipped_content().enemies.get(GetParam())];
  const FoeDef& foe_ = def_.foe.value();
  const Model& model_ = shipped_content().models[def_.model];
  std::uint16_t head_ = find_part(model_, "head").value();
  float head_radius_ = foe_.head.value().radius;
  Vec3 head_centre_ = kUp * (foe_.height / 2 - head_radius_);
};

TEST_P(FoeModels, EachOfAFewPartsHasFacesForTheRagdoll) {
  EXPECT_LE(model_.parts.size(), 11);
  for (std::size_t part = 0; part < model_.parts.size(); ++part) {
    EXPECT_TRUE(std::ranges::contains(model_.vertices, part, &MeshVertex::part)) << model_.parts[part].name;
  }
}

TEST_P(FoeModels, TheHeadThatIsSeenIsTheBallThatIsHit) {
  int corners = 0;
  int on_ball = 0;
  for (const MeshVertex& vertex : model_.vertices) {
    if (vertex.part != head_) continue;
    ++corners;
    on_ball += std::abs(glm::distance(vertex.position, head_centre_) / head_radius_ - 1) < 0.25F ? 1 : 0;
  }
  EXPECT_GT(on_ball, corners * 0.6);
}

TEST_P(FoeModels, StandingAndWalkingKeepTheHeadInItsBallAndAFootOnTheGround) {
  for (const char* name : {"idle", "move"}) {
    for (int frame = 0; frame < 24; ++frame) {
      const std::vector<Pose> poses = poses_at(name, static_cast<float>(frame) / 24);
      EXPECT_LT(glm::distance(poses[head_] * head_centre_, head_centre_), head_radius_ / 2) << name << frame;
      EXPECT_NEAR(lowest(poses), -foe_.height / 2, foe_.height * 0.04F) << name << frame;
    }
  }
}

TEST_P(FoeModels, TheBlowFallsForwardFromAboveTheRightShoulderWithNoJump) {
  const Vec3 raised = fist(poses_at("windup", 1));
  const Vec3 landed = fist(poses_at("strike", 1));
  EXPECT_GT(raised.y, foe_.height / 2);
  EXPECT_GT(raised.x, 0);
  EXPECT_LT(landed.z, -2 * def_.radius);
  EXPECT_LT(landed.y, head_centre_.y - head_radius_);
  const Vec3 rest = find_marker(model_, "right_hand")->at;
  EXPECT_LT(glm::distance(rest, fist(poses_at("windup", 0))), 0.01F);
  EXPECT_LT(glm::distance(raised, fist(poses_at("strike", 0))), 0.01F);
  EXPECT_LT(glm::distance(landed, fist(poses_at("recover", 0))), 0.01F);
  for (const char* name : {"recover", "flinch"}) EXPECT_LT(glm::distance(rest, fist(poses_at(name, 1))), 0.01F);
}

INSTANTIATE_TEST_SUITE_P(Shipped, FoeModels, ::testing::Values("suit", "giant", "duelist"),
                         [](const auto& test) { return std::string(test.param); });

Bounds seen_bounds(const Model& model) {
  Bounds bounds;
  for (const MeshVertex& vertex : model.vertices) bounds.include(vertex.position);
  return bounds;
}

TEST(OrbModel, ItsPlatesAreAsWideAsTheShieldsThatBlock) {
  const Content& content = shipped_content();
  const ShieldsDef& shields = content.enemies[content.enemies.get("orb")].foe.value().shields.value();
  const Bounds plate = seen_bounds(content.models[shields.plate]);
  EXPECT_NEAR(plate.high.y - plate.low.y, shields.width, 0.01F);
  EXPECT_NEAR(plate.high.x - plate.low.x, 2 * shields.radius * sin_degrees(180.0F / ShieldsDef::kPlaces), 0.01F);
}

TEST(HeldModels, EndAtTheirMarkerAndAreSolidNearlyThatFar) {
  const Content& content = shipped_content();
  for (const WeaponId id : content.weapons.ids()) {
    SCOPED_TRACE(content.weapons.name(id));
    const PropDef& held = content.weapons[id].held.value();
    const Model& model = content.models[held.model];
    const ModelMarker* end = find_marker(model, held.kind == PropKind::gun ? "muzzle" : "tip");
    ASSERT_NE(end, nullptr);
    EXPECT_NEAR(end->at.z, seen_bounds(model).low.z, 0.085F);
    EXPECT_NEAR(end->at.z, held.bounds.low.z, 0.085F);
    EXPECT_LE(model.solids.size(), 4);
    EXPECT_EQ(held.anchor(), Vec3(0));
  }
}

}  // namespace
}  // namespace neonhold::testing
