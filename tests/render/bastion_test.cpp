#include "content/animation.hpp"
#include "render/figures.hpp"
#include "render/studio.hpp"

namespace neonhold::testing {
namespace {

constexpr int kWidth = kSize.width;
constexpr int kHeight = kSize.height;
constexpr EntityId kWeapon = 7;

class Bastion : public Studio {
 protected:
  Bastion() {
    view.mode = content.modes.get("bastion");
    view.player.def = content.rigs.get("gunner");
  }

  FoeView& add_foe(std::string_view kind, Vec3 feet) {
    const EnemyId def = content.enemies.get(kind);
    const Pose pose{feet + kUp * content.enemies[def].foe->ride(), rotation_about(kUp, 180)};
    const auto id = static_cast<EntityId>(view.foes.size() + 20);
    return view.foes.emplace_back(FoeView{.id = id, .def = def, .pose = pose, .previous = pose, .health = 1});
  }

  BastionView& start_bastion(Vec3 other_feet = {0, 0, 60}) {
    const PlayerView other{.id = 2, .def = content.rigs.get("blade"), .feet = other_feet, .eye = other_feet + kEye};
    return view.bastion.emplace(BastionView{.crystal = 1000, .other = {other}});
  }

  /// In a tracked right hand, with the left behind the camera.
  void hold(std::string_view weapon, const Pose& pose) {
    const WeaponId def = content.weapons.get(weapon);
    view.player.tracked = true;
    view.player.weapons = {{.def = def, .pool = content.weapons[def].pool, .prop = kWeapon}};
    view.hands = {{.pose = {kEye - kForward, {}}}, {.pose = pose}};
    view.props = {{.id = kWeapon, .def = content.weapons[def].prop.value(), .state = PropState::held, .pose = pose}};
    view.grabs = {{kWeapon, {kPlayerEntity, Holder::Kind::right}}};
  }

  /// What a change adds to the picture.
  template <class Change>
  Shades added_by(const Change& change) {
    const Shades before = shoot(kPlain);
    change();
    return shoot(kPlain).over(before);
  }

  /// The mean colour of the bright pixels.
  Vec3 hue(int threshold = 150) {
    const std::vector<std::uint8_t> pixels = picture(kPlain).pixels;
    Vec3 sum;
    for (std::size_t i = 0; i < pixels.size(); i += 4) {
      if (std::max({pixels[i], pixels[i + 1], pixels[i + 2]}) > threshold)
        sum += Vec3(pixels[i], pixels[i + 1], pixels[i + 2]);
    }
    return sum / std::max({sum.x, sum.y, sum.z, 1.0F});
  }

  void look_with_two_eyes(float apart) {
    request.camera.eyes.push_back(request.camera.eyes[0]);
    request.camera.eyes[0].pose.position.x -= apart / 2;
    request.camera.eyes[1].pose.position.x += apart / 2;
    target.layers = 2;
  }
};

TEST_F(Bastion, AFoeIsDrawnOnceAndBetweenItsTwoPoses) {
  FoeView& suit = add_foe("suit", {2, 0, -5});
  suit.previous.position.x = -2;
  request.seconds_before = kTickSeconds / 2;
  EXPECT_NEAR(actors(kPlain).centre(0.3F).x, kWidth / 2.0F, 3);
  EXPECT_EQ(added_by([&] { add_enemy("suit", {2, 1, -5}); }).peak(), 0);
}

TEST_F(Bastion, VariantsRecolourEveryFoe) {
  request.camera = camera_at({0, 6, 0}, {0, 0, -3}, 50);  // Down, at no stars.
  for (const char* kind : {"orb", "suit", "giant", "duelist"}) {
    SCOPED_TRACE(kind);
    view.foes.clear();
    FoeView& foe = add_foe(kind, {0, 0, -3});
    EXPECT_LT(hue().y, 0.65F);
    foe.variant = content.variants.get("blind");
    const Vec3 grey = hue();
    EXPECT_GT(std::min({grey.x, grey.y, grey.z}), 0.8F);
    foe.variant = content.variants.get("gold");
    const Vec3 gold = hue();
    EXPECT_GT(gold.y, 0.7F);
    EXPECT_LT(gold.z, 0.5F);
  }
}

TEST_F(Bastion, AWindupGlowsAtOnceAndRisesAboveTheRightShoulder) {
  FoeView& suit = add_foe("suit", {0, 0, -3});
  suit.state = EnemyState::recover;  // At its end the pose is that of a windup's start, with no glow.
  suit.progress = 1;
  EXPECT_GT(added_by([&] { suit.state = EnemyState::windup, suit.progress = 0; }).count_above(0.1F), 20);
  const Shades raised = added_by([&] { suit.progress = 0.9F; }).crop(0, 0, kWidth, kHeight / 2 - 10);
  EXPECT_GT(raised.count_above(0.5F), 20);
  EXPECT_LT(raised.centre(0.5F).x, kWidth / 2.0F - 4);
}

TEST_F(Bastion, ARagdollLiesAtItsLimbsDimsAndDissolves) {
  FoeView& suit = add_foe("suit", {-2, 0, -4});
  const float alive = actors(kPlain).sum();
  suit.state = EnemyState::dead;
  suit.health = 0;
  suit.progress = 0.5F;
  suit.limbs.resize(content.models[content.enemies[suit.def].model].parts.size(), {{2, 0.95F, -4}, suit.pose.rotation});
  suit.previous_limbs = suit.limbs;
  const Shades dead = actors(kPlain);
  EXPECT_GT(dead.centre(0.1F).x, kWidth * 0.65F);
  EXPECT_LT(dead.sum(), alive * 0.75F);
  view.foes[0].progress = 1;
  EXPECT_LT(actors(kPlain).peak(), 0.02F);
}

TEST_F(Bastion, AnArmReachesItsTargetWithItsJointsTogether) {
  const Model& model = content.models[content.models.get("duelist")];
  const ModelMarker& hand = *find_marker(model, "right_hand");
  const ModelPart& forearm = model.parts[hand.part];
  const Vec3 shoulder = model.parts[forearm.parent].pivot;
  for (const Vec3 offset : {Vec3(0, 0, -0.5F), Vec3(-0.4F, 0.1F, -0.3F), Vec3(0.1F, 0.6F, 0), Vec3(0, -0.1F, -0.1F)}) {
    std::vector<Pose> parts(model.parts.size());
    render::reach(model, parts, "right_hand", shoulder + offset, {1, -1, 0});
    EXPECT_LT(glm::distance(parts[hand.part] * hand.at, shoulder + offset), 0.002F);
    EXPECT_LT(glm::distance(parts[hand.part] * forearm.pivot, parts[forearm.parent] * forearm.pivot), 0.002F);
    EXPECT_LT(glm::distance(parts[forearm.parent] * shoulder, shoulder), 0.002F);
  }
}

TEST_F(Bastion, NeitherMoreFoesNorASecondEyeAddDrawCalls) {
  start_bastion({2, 0, -4});
  hold("sword", {kEye + Vec3(0.2F, -0.2F, -0.4F), {}});
  const auto add_one_of_each = [&] {
    for (const char* kind : {"orb", "suit", "giant"}) add_foe(kind, {0, 0, -9}).shields = 2;
  };
  add_one_of_each();
  shoot(kPlain);
  const int with_few = draw_calls;
  for (int i = 0; i < 10; ++i) add_one_of_each();
  view.foes.back().variant = content.variants.get("gold");
  look_with_two_eyes(0.064F);
  shoot(kPlain);
  EXPECT_EQ(draw_calls, with_few);
}

TEST_F(Bastion, TheOtherRigIsOnlyAnOutlineBehindAWallAndHasItsParallax) {
  constexpr float kApart = 0.4F;
  constexpr float kDepth = 2.5F;
  layout.boxes.push_back({{kEye + kForward * 1.5F, {}}, {9, 9, 0.1F}});
  const float focal = kHeight / 2.0F / request.camera.eyes[0].high.y;
  look_with_two_eyes(kApart);
  const Shades both = added_by([&] { start_bastion({0, 0.35F, -kDepth}); });
  for (const int eye : {0, 1}) {
    const Shades rim = both.crop(0, eye * kHeight, kWidth, kHeight);
    const float x = rim.centre(0.2F).x;
    EXPECT_NEAR(x, kWidth / 2.0F + focal * kApart / kDepth * (0.5F - static_cast<float>(eye)), 2);
    EXPECT_GT(rim.count_above(0.4F), 150);
    EXPECT_EQ(rim.crop(static_cast<int>(x) - 2, kHeight / 2 - 2, 4, 4).peak(), 0) << "its chest";
  }
}

TEST_F(Bastion, TheCrystalReddensAsItFailsAndFlashesWhenHit) {
  request.camera = camera_at({0, 4, 16}, {0, 1, 20}, 50);
  BastionView& bastion = start_bastion({0, 0, -60});
  EXPECT_LT(hue().x, 0.6F);
  EXPECT_GT(added_by([&] { bastion.crystal_hurt_at = view.tick; }).count_above(0.15F), 50);
  wait(1);
  bastion.crystal = 100;
  EXPECT_EQ(hue().x, 1);
}

TEST_F(Bastion, TheConsoleShowsGreenToStartAndRedToStop) {
  const Vec3 sign = content.arenas[layout.arena].stronghold->console.at + kUp * 1.38F;
  request.camera = camera_at(sign + kForward, sign, 8);
  BastionView& bastion = start_bastion();
  EXPECT_EQ(hue().y, 1);
  bastion.running = true;
  EXPECT_LT(hue().y, 0.7F);
}

TEST_F(Bastion, EachOfItsEventsShowsAndThenIsGone) {
  const EnemyId orb = content.enemies.get("orb");
  for (const EventKind kind : {EventKind::block, EventKind::damage, EventKind::kill, EventKind::spawn,
                               EventKind::respawn, EventKind::teleport, EventKind::gate_warning}) {
    SCOPED_TRACE(static_cast<int>(kind));
    const auto after = [&](double seconds) {
      add_event({.kind = kind, .enemy = orb, .at = {0, 1.3F, -4}, .amount = 20, .seconds = 2});
      wait(seconds);
      return actors(kPlain).count_above(0.15F);
    };
    EXPECT_GT(after(0.08), 15);
    EXPECT_EQ(after(5), 0);
  }
}

TEST_F(Bastion, ANewerHandPoseMovesTheGloveAndWhatItHolds) {
  const Pose late{kEye + Vec3(-0.15F, -0.05F, -0.5F), rotation_about(kUp, -40)};
  hold("laser", late);
  const Shades expected = shoot(kPlain);
  hold("laser", {kEye + Vec3(0.2F, -0.1F, -0.5F), {}});
  EXPECT_GT(shoot(kPlain).over(expected).count_above(0.2F), 30);
  request.hands[1] = late;
  EXPECT_EQ(shoot(kPlain).over(expected).count_above(0.2F), 0);
}

TEST_F(Bastion, OnAScreenTheGunKeepsItsPlaceWhileTheCameraTurnsBetweenTicks) {
  hold("laser", {kEye + Vec3(0.2F, -0.15F, -0.5F), {}});
  view.player.tracked = false;
  request.first_person = true;
  const Vec2 still = actors(kPlain).centre(0.3F);
  request.camera = camera_at(kEye, kEye + rotation_about(kUp, 15) * kForward);
  EXPECT_LT(glm::distance(actors(kPlain).centre(0.3F), still), 1.5F);
}

TEST_F(Bastion, AHeldGunFlashesAtItsMuzzleAndReddensAsItHeats) {
  hold("laser", {kEye + Vec3(0, -0.08F, -0.6F), rotation_about(kUp, 90)});
  const float cold = hue().x;
  view.player.weapons[0].pool = 1;
  EXPECT_GT(hue().x, cold + 0.1F);
  const Shades flash = added_by([&] { add_event({.kind = EventKind::fire, .by = view.grabs[0].by}); });
  const float focal = kHeight / 2.0F / request.camera.eyes[0].high.y;
  EXPECT_NEAR(flash.centre(0.5F).x, kWidth / 2.0F - focal * 0.32F / 0.6F, 8);
}

TEST_F(Bastion, ASwungBladeLeavesATrailAndACarriedOneNone) {
  const auto trail = [&](float degrees_a_tick, float metres_a_tick) {
    for (int tick = -12; tick <= 0; ++tick) {
      view.player.feet.x = metres_a_tick * static_cast<float>(tick);
      const Quat turn =
          rotation_about(kForward, degrees_a_tick * static_cast<float>(tick)) * rotation_about(kRight, 90);
      hold("sword", {view.player.feet + Vec3(0, 1.1F, -1.2F), turn});
      ++view.tick;
      renderer().observe(view);
    }
    const Shades with = shoot(kPlain);
    renderer().reset();
    return with.over(shoot(kPlain)).count_above(0.15F);
  };
  EXPECT_GT(trail(5, 0), 200);
  EXPECT_EQ(trail(0, 0.08F), 0);
}

TEST_F(Bastion, HolstersAndTheTeleportArcShowInAHeadset) {
  view.player.tracked = true;
  const Shades holster = added_by([&] { view.holsters = {{9, kPlayerEntity, {}, {kEye + kForward * 0.4F, {}}}}; });
  EXPECT_GT(holster.count_above(0.1F), 20);
  view.holsters.clear();
  request.camera = camera_at(kEye, {0, 0, -2}, 50);
  view.player.teleport = {{{0.2F, 1.2F, -0.3F}, {0.1F, 1.1F, -1.5F}, {0, 0, -2.5F}}, true};
  EXPECT_LT(hue().x, 0.7F);
  view.player.teleport.allowed = false;
  EXPECT_EQ(hue().x, 1);
}

TEST_F(Bastion, WaterIsMurkyOnlyWhileTheEyeIsInIt) {
  layout.boxes.push_back({{kEye, {}}, {1, 1, 1}, BoxKind::water});
  add_foe("suit", {0, 0, -30});
  const float submerged = actors(kPlain).peak();
  request.camera = camera_at(kEye + kForward, kEye + kForward * 2.0F);
  EXPECT_GT(actors(kPlain).peak(), submerged * 2);
}

}  // namespace
}  // namespace neonhold::testing
