#include <gtest/gtest.h>

#include "content/animation.hpp"
#include "content/content.hpp"
#include "support/support.hpp"

namespace neonhold::testing {
namespace {

const EnemyDef& enemy(std::string_view name) { return shipped_content().enemies[shipped_content().enemies.get(name)]; }
const Model& model_of(std::string_view name) { return shipped_content().models[enemy(name).model]; }

TEST(EnemyModels, AreCheapEnoughForTheirNumbers) {
  EXPECT_LT(model_of("tetra").edges.size(), 16);
  EXPECT_LT(model_of("tick").edges.size(), 90);
  EXPECT_LT(model_of("soldier").edges.size(), 200);
}

TEST(EnemyModels, ATickAlwaysHasAFootOnTheGround) {
  const Model& model = model_of("tick");
  const Animation& move = *find_animation(model, "move");
  for (int frame = 0; frame < 16; ++frame) {
    const std::vector<Pose> poses = part_poses(model, move, move.seconds * frame / 16);
    Bounds bounds;
    for (const MeshVertex& vertex : model.vertices) bounds.include(poses[vertex.part] * vertex.position);
    EXPECT_NEAR(bounds.low.y, -enemy("tick").radius, 0.02F) << frame;
  }
}

TEST(EnemyModels, ASoldierRollsOnItsRadiusAndItsShotsLeaveItsBarrels) {
  const Model& model = model_of("soldier");
  const Vec3 barrel = enemy("soldier").gun->barrel;
  float ball = 0;
  Vec2 from_barrels(kInfinity);
  for (const MeshVertex& vertex : model.vertices) {
    if (vertex.part == find_part(model, "ball")) ball = std::max(ball, glm::length(vertex.position));
    if (vertex.part != find_part(model, "turret")) continue;
    const Vec2 distances(glm::distance(vertex.position, barrel),
                         glm::distance(vertex.position, barrel * Vec3(-1, 1, 1)));
    from_barrels = glm::min(from_barrels, distances);
  }
  EXPECT_NEAR(ball, enemy("soldier").radius, 0.03F);
  EXPECT_LT(std::max(from_barrels.x, from_barrels.y), 0.08F);
}

}  // namespace
}  // namespace neonhold::testing
