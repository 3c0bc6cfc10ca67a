#include <gtest/gtest.h>

#include "ui/hud/notices.hpp"
#include "ui/hud/readings.hpp"
#include "ui/hud/wrist.hpp"
#include "ui/ink.hpp"

namespace neonhold::testing {
namespace {

struct BastionHud : ::testing::Test, Scene {
  BastionHud() { enter_bastion(); }
  void lose_other_rig() { view.bastion->other.returns_in = 3; }
};

TEST_F(BastionHud, TheAlarmPointsAtTheCrystalAndThenStops) {
  lose_other_rig();
  EXPECT_TRUE(ink(*this, draw_signs).empty());
  pass(0.1, {{.kind = EventKind::crystal_hurt, .amount = 10}});
  pass(0.5);
  EXPECT_GT(extent(ink(*this, draw_signs)).low.y, 100);  // It is behind.
  sight.eye.rotation = rotation_about(kUp, 90);
  EXPECT_LT(extent(ink(*this, draw_signs)).high.x, -300);
  pass(kAlarmSeconds);
  EXPECT_TRUE(ink(*this, draw_signs).empty());
}

TEST_F(BastionHud, AGateIsMarkedFromItsWarningUntilTheRoundStops) {
  lose_other_rig();
  pass(0.1, {{.kind = EventKind::gate_warning, .enemy = content.enemies.get("orb"), .at = {40, 0, 0}, .seconds = 2}});
  EXPECT_GT(extent(ink(*this, draw_signs)).low.x, 300);
  pass(0.1, {{.kind = EventKind::round_stop}});
  EXPECT_TRUE(ink(*this, draw_signs).empty());
}

TEST_F(BastionHud, OnlyAHurtGiantHasAHealthBar) {
  lose_other_rig();
  view.foes = {{.def = content.enemies.get("giant"), .pose = {{0, 2.65F, -15}}, .health = 1},
               {.def = content.enemies.get("suit"), .pose = {{5, 1, -15}}, .health = 0.5F}};
  EXPECT_TRUE(ink(*this, draw_signs).empty());
  view.foes[0].health = 0.5F;
  EXPECT_LT(extent(ink(*this, draw_signs)).high.y, sight.project({0, 5.3F, -15}, kFullHd)->y - 540);
}

TEST_F(BastionHud, HeatRisesAsThePoolFallsAndOverheatingLasts) {
  WeaponView& laser = view.player.weapons[0];
  EXPECT_EQ(pool_of(hud(), laser).gauge.share, 0);
  laser.pool = 3;
  EXPECT_EQ(pool_of(hud(), laser).gauge.share, 0.75F);
  EXPECT_FALSE(pool_of(hud(), laser).spent);
  laser.overheated = true;
  EXPECT_TRUE(pool_of(hud(), laser).spent);
}

TEST_F(BastionHud, APromptComesWithSomethingToGrabAndIsAsWideAsItsKey) {
  EXPECT_TRUE(ink(*this, draw_prompt).empty());
  view.props.push_back({11, content.props.get("hammer")});
  view.hands[1].candidate = 11;
  style.controls[Verb::grab] = "E";
  const float narrow = extent(ink(*this, draw_prompt)).size().x;
  style.controls[Verb::grab] = "Middle mouse";
  EXPECT_GT(extent(ink(*this, draw_prompt)).size().x, narrow + 80);
}

TEST_F(BastionHud, AHeadshotAndABlockAreMarkedAndAPlainHitIsNot) {
  const auto top_after = [&](Event event) {
    event.enemy = content.enemies.get("suit");
    event.cause.by_player = true;
    pass(2, {event});
    return extent(ink(*this, draw_crosshair)).low.y;
  };
  EXPECT_GT(top_after({.kind = EventKind::damage}), -45);
  EXPECT_LT(top_after({.kind = EventKind::damage, .head = true}), -70);
  EXPECT_LT(top_after({.kind = EventKind::block}), -70);
}

TEST_F(BastionHud, SoundsAreShownOnlyOnRequestAndFromTheNearestSource) {
  const EnemyId suit = content.enemies.get("suit");
  pass(0.1, {{.kind = EventKind::warn, .id = 5, .enemy = suit, .at = {9, 1, 0}, .amount = 0.6F},
             {.kind = EventKind::warn, .id = 6, .enemy = suit, .at = {0, 1, 2}, .amount = 0.6F},
             {.kind = EventKind::warn, .id = 7, .enemy = content.enemies.get("tick"), .at = {0, 1, 90}, .amount = 1}});
  EXPECT_TRUE(find_sound_cues(hud()).empty());
  style.sound_cues = true;
  const std::vector<SoundCue> cues = find_sound_cues(hud());
  ASSERT_EQ(cues.size(), 1);
  EXPECT_EQ(cues[0].words, "SUIT WINDS UP");
  EXPECT_EQ(cues[0].from, Vec3(0, 1, 2));
  pass(2);
  EXPECT_TRUE(find_sound_cues(hud()).empty());
}

TEST_F(BastionHud, NothingPulsesWithReducedFlashes) {
  const auto moves = [&] {
    pass(0.1, {{.kind = EventKind::crystal_hurt}});
    pass(1);
    const std::vector<Vec2> before = ink(*this, draw_signs);
    pass(0.2);
    return ink(*this, draw_signs) != before;
  };
  EXPECT_TRUE(moves());
  style.reduced_flashes = true;
  EXPECT_FALSE(moves());
}

TEST_F(BastionHud, LargeTextGrowsAndStaysInThePicture) {
  guidance = {"Hint", Sentence(30, {"several"})};
  const auto card = [](Canvas& canvas, const Hud& shown) { draw_hud(canvas, shown); };
  const auto usual = ink(*this, card);
  style.text_size = 2;
  EXPECT_NE(ink(*this, card), usual);
  for (const Vec2 pixels : {Vec2(1280, 720), Vec2(3440, 1440), Vec2(1024, 768)}) {
    const Rect inked = extent(ink(*this, card, pixels));
    EXPECT_TRUE(Rect(-pixels / 2.0F, pixels / 2.0F).contains(inked.low)) << pixels.x;
    EXPECT_TRUE(Rect(-pixels / 2.0F, pixels / 2.0F).contains(inked.high)) << pixels.x;
  }
}

TEST(Headset, EachPanelStaysInItsArea) {
  static constexpr Vec2 kCorner{300, 200};
  static constexpr auto kArea = [](float shape) { return Rect{kCorner, kCorner + Vec2(600, 600 / shape)}; };
  const std::array<std::pair<Part, float>, 3> panels{
      {{[](Canvas& canvas, const Hud& hud) { draw_wrist(canvas, hud, kArea(kWristShape)); }, kWristShape},
       {[](Canvas& canvas, const Hud& hud) {
          draw_readout(canvas, hud, hud.view.player.weapons[0], kArea(kReadoutShape));
        },
        kReadoutShape},
       {[](Canvas& canvas, const Hud& hud) { draw_notice(canvas, hud, kArea(kNoticeShape)); }, kNoticeShape}}};
  Scene scene;
  scene.guidance = {"Step", Sentence(27, {"several"}), 1, 9, 0.5F, 1, Vec3(5, 0, 0)};
  for (const bool bastion : {false, true}) {
    if (bastion) scene.enter_bastion();
    for (const auto& [part, shape] : panels) {
      const Rect inked = extent(ink(scene, part));
      EXPECT_TRUE(kArea(shape).contains(inked.low + kFullHd / 2.0F)) << shape;
      EXPECT_TRUE(kArea(shape).contains(inked.high + kFullHd / 2.0F)) << shape;
      EXPECT_GT(inked.size().x, 500) << shape;
    }
  }
}

}  // namespace
}  // namespace neonhold::testing
