#include "render/shots.hpp"
#include "render/studio.hpp"

namespace neonhold::testing {
namespace {

class Weapon : public Studio {
 protected:
  /// How many bright pixels the weapon adds.
  int pixels(const RenderOptions& options) {
    request.first_person = true;
    const Shades with = shoot(options);
    request.first_person = false;
    return with.over(shoot(options)).count_above(0.3F);
  }

  /// Pixels from the crosshair to the picture of a grenade that flies down its ray.
  float off_aim(float travelled, float reach, RenderOptions options = kPlain) {
    request.first_person = true;
    view.shots = {{.id = 9,
                   .kind = ShotKind::grenade,
                   .material = content.palette.get("launcher"),
                   .position = kEye + kForward * travelled,
                   .velocity = kForward * 30.0F,
                   .travelled = travelled,
                   .reach = reach}};
    const Shades shot = actors(options);
    return glm::distance(shot.centre(shot.peak() * 0.7F), Vec2(kSize.width, kSize.height) / 2.0F);
  }
};

TEST_F(Weapon, IsWholeWithTheFaceAgainstAWall) {
  layout.boxes = {{.pose = {{0, 2, -0.9F}}, .size = {20, 20, 1}}};  // 0.4 m away: the player's radius.
  for (const WeaponId weapon : content.weapons.ids()) {
    if (content.weapons[weapon].slot == 0) continue;
    SCOPED_TRACE(content.weapons.name(weapon));
    view.player.weapon = weapon;
    request.camera = camera_at(kEye + Vec3(0, 0, 5), kEye);
    const int in_the_open = pixels(kPlain);
    EXPECT_GT(in_the_open, 50);
    request.camera = camera_at(kEye, kEye + kForward);
    EXPECT_NEAR(pixels(kPlain), in_the_open, in_the_open * 0.08);
    EXPECT_LT(pixels({.bloom = false, .reflections = false, .weapon_depth = false}), in_the_open / 2);
  }
}

TEST_F(Weapon, KeepsItsSizeWhenTheFieldOfViewChanges) {
  layout.boxes = {{.pose = {{0, 2, -4}}, .size = {60, 60, 1}}};  // The same background through either lens.
  const auto growth = [&](const RenderOptions& options) {
    request.camera = camera_at(kEye, kEye + kUp + kForward, 55);
    const int narrow = pixels(options);
    request.camera = camera_at(kEye, kEye + kUp + kForward, 110);
    return static_cast<float>(pixels(options)) / static_cast<float>(narrow);
  };
  EXPECT_NEAR(growth(kPlain), 1, 0.04);
  EXPECT_LT(growth({.bloom = false, .reflections = false, .weapon_lens = false}), 0.5);
}

TEST_F(Weapon, FlashesAndMovesWhenFiredAndComesToRest) {
  request.first_person = true;
  add_event({.kind = EventKind::fire, .weapon = view.player.weapon});
  wait(0.02);
  EXPECT_GT(actors(kPlain).count_above(0.4F), 150);
  add_event({.kind = EventKind::fire, .weapon = view.player.weapon});
  wait(2);
  EXPECT_EQ(actors(kPlain).count_above(0.02F), 0);
}

TEST_F(Weapon, TrailsBehindATurn) {
  const auto place = [&](float yaw) {
    wait(0.05);
    view.player.yaw = yaw;
    request.first_person = true;
    const Shades with = shoot(kPlain);
    request.first_person = false;
    return with.over(shoot(kPlain)).centre(0.3F).x;
  };
  const float at_rest = place(0);
  EXPECT_GT(place(15), at_rest + 2);  // Turning left leaves it to the right.
}

TEST_F(Weapon, AProjectileLeavesTheMuzzleAndHasMetItsPathWhenItHits) {
  const float leaving = off_aim(1, 40);
  EXPECT_GT(leaving, 6);
  EXPECT_LT(off_aim(5, 40), leaving / 2);
  EXPECT_LT(off_aim(1, 1), 1.5);
  EXPECT_LT(off_aim(1, 40, {.bloom = false, .reflections = false, .muzzle_start = false}), 1.5);
}

TEST(MuzzleShare, FallsSteadilyFromOneToZeroOverAnyReach) {
  for (const float reach : {0.05F, 0.6F, 5.0F, 200.0F}) {
    EXPECT_FLOAT_EQ(render::muzzle_share(0, reach), 1);
    EXPECT_LT(render::muzzle_share(reach / 2, reach), 0.25);
    EXPECT_LT(render::muzzle_share(reach * 0.99F, reach), 0.005);
    EXPECT_EQ(render::muzzle_share(reach, reach), 0);
  }
  EXPECT_EQ(render::muzzle_share(0, 0), 0);
}

}  // namespace
}  // namespace neonhold::testing
