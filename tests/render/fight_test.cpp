#include "core/random.hpp"
#include "render/studio.hpp"

namespace neonhold::testing {
namespace {

using Fight = Studio;
constexpr Vec3 kAhead{0, 1.65F, -5};

TEST_F(Fight, DrawCallsDoNotGrowWithTheHorde) {
  shoot();
  const int with_none = draw_calls;
  Random random(1);
  for (const auto& [kind, count] : {std::pair("tetra", 16384), std::pair("tick", 4096), std::pair("soldier", 1024)}) {
    for (int i = 0; i < count; ++i) {
      const EnemyView& enemy = add_enemy(kind, random.in_disc() * 190.0F + kUp);
      if (i % 8 == 0) add_event({.kind = EventKind::kill, .enemy = enemy.def, .at = enemy.position});
    }
  }
  EXPECT_GT(actors().count_above(0.3F), 500);
  shoot();
  EXPECT_EQ(draw_calls, with_none);
}

TEST_F(Fight, EveryEffectShowsAndThenIsGone) {
  const EnemyId tetra = content.enemies.get("tetra");
  for (const EventKind kind : {EventKind::impact, EventKind::damage, EventKind::kill, EventKind::explode,
                               EventKind::deflect, EventKind::spawn}) {
    SCOPED_TRACE(static_cast<int>(kind));
    const auto after = [&](double seconds, const RenderOptions& options) {
      add_event({.kind = kind, .enemy = tetra, .at = kAhead + kUp, .direction = kForward, .amount = 5});
      wait(seconds);
      return actors(options).count_above(0.08F);
    };
    EXPECT_GT(after(0.1, kPlain), 8);
    EXPECT_EQ(after(2, kPlain), 0);
    EXPECT_EQ(after(0.1, {.bloom = false, .reflections = false, .particles = false}), 0);
  }
}

TEST_F(Fight, AFrameIsTheSameWhetherOrNotEarlierOnesWereDrawn) {
  const auto play = [&](bool draw_each) {
    renderer().reset();
    view.tick = 120;
    add_event({.kind = EventKind::explode, .at = kAhead, .amount = 5});
    for (int i = 0; i < 3; ++i) {
      draw_each ? void(picture()) : renderer().observe(view);
      view.events.clear();
      wait(0.05);
    }
    return picture().pixels;
  };
  EXPECT_TRUE(play(true) == play(false));
}

TEST_F(Fight, AChainOfBlastsFlashesAtMostThreeTimesASecond) {
  const auto flashes = [&](bool limited) {
    renderer().reset();
    const RenderOptions options{.quality = Quality::low, .flash_limit = limited};
    float before = shoot(options).mean();
    int count = 0;
    for (int frame = 0; frame < 15; ++frame) {
      if (frame % 2 == 0) add_event({.kind = EventKind::explode, .at = kAhead * 1.6F, .amount = 8});
      wait(1.0 / 15);
      const float now = shoot(options).mean();
      count += now > std::exchange(before, now) + 0.04F ? 1 : 0;
    }
    return count;
  };
  EXPECT_LE(flashes(true), 3);
  EXPECT_GT(flashes(false), 3);
}

TEST_F(Fight, ACrowdThatComesAndGoesIsHeldBackOnlyOnceItHasFlashedTwice) {
  for (int i = 0; i < 160; ++i) add_enemy("tick", kAhead + Vec3(i % 16 - 8, i / 16 - 2, 0) * 0.6F);
  const auto appearances = [&](bool limited) {
    const RenderOptions options{.quality = Quality::low, .flash_limit = limited};
    std::vector<float> means;
    for (int i = 0; i < 4; ++i) {
      wait(0.05);
      auto crowd = std::exchange(view.enemies, {});
      shoot(options);
      view.enemies = std::move(crowd);
      wait(0.05);
      means.push_back(shoot(options).mean());
    }
    return means;
  };
  const std::vector<float> free = appearances(false);
  const std::vector<float> held = appearances(true);
  EXPECT_NEAR(held[1], free[1], 0.01);
  EXPECT_LT(held[3], free[3] * 0.85F);
  EXPECT_GT(held[3], free[3] * 0.4F);
}

TEST_F(Fight, ABlastFillsTheViewFromInside) {
  add_event({.kind = EventKind::explode, .at = {0, 0.45F, 0}, .amount = 5});
  wait(0.15);
  EXPECT_GT(actors(kPlain).count_above(0.15F), kSize.width * kSize.height / 4);
}

TEST_F(Fight, AFuseAWarningAndAWoundEachBrightenAnEnemy) {
  EnemyView& tick = add_enemy("tick", kAhead);
  const float calm = actors().sum();
  tick.hurt_at = view.tick;
  EXPECT_GT(actors().sum(), calm * 1.05F);
  tick = {.def = tick.def, .state = EnemyState::lit, .alarm = 60, .position = kAhead};
  const float early = actors().sum();
  tick.alarm = 250;
  EXPECT_GT(actors().sum(), early * 1.2F);

  tick = {.def = content.enemies.get("tetra"), .position = kAhead};
  const float flying = actors().sum();
  tick.state = EnemyState::warn;
  EXPECT_GT(actors().sum(), flying * 1.2F);
}

TEST_F(Fight, EnemiesBankScuttleRollAndAim) {
  const auto changes = [&](std::string_view kind, void (*change)(EnemyView&)) {
    view.enemies.clear();
    EnemyView& enemy = add_enemy(kind, kAhead);
    enemy.velocity = kForward * 5.0F;
    const Shades before = shoot(kPlain);
    change(enemy);
    return shoot(kPlain).over(before).count_above(0.2F);
  };
  EXPECT_EQ(changes("tetra", [](EnemyView&) {}), 0);
  EXPECT_GT(changes("tetra", [](EnemyView& enemy) { enemy.lean = kRight * 12.0F; }), 10);
  EXPECT_GT(changes("tick", [](EnemyView& enemy) { enemy.travelled += 0.4F; }), 10);
  EXPECT_GT(changes("soldier", [](EnemyView& enemy) { enemy.travelled += 0.4F; }), 10);
  EXPECT_GT(changes("soldier", [](EnemyView& enemy) { enemy.lean = kRight; }), 10);
}

TEST_F(Fight, AMomentBetweenTicksPlacesAnEnemyAlongItsPath) {
  add_enemy("tetra", kAhead).velocity = kRight * 60.0F;
  const float at_the_tick = actors(kPlain).centre(0.2F).x;
  request.seconds_before = kTickSeconds;
  EXPECT_NEAR(at_the_tick - actors(kPlain).centre(0.2F).x, 0.5 / 5 * 72 / request.camera.eyes[0].high.y, 1.5);
}

TEST_F(Fight, TheEmpIsSeenFromInsideAndOutAndBrightensAsItGrows) {
  view.emps = {{.centre = kEye, .radius = 10, .progress = 0.2F}};
  const Shades early = actors(kPlain);
  EXPECT_GT(early.count_above(0.25F), 100);
  view.emps[0].progress = 0.8F;
  EXPECT_GT(actors(kPlain).sum(), early.sum() * 1.1F);
  view.emps[0].centre = kEye + kForward * 25.0F;
  EXPECT_GT(actors(kPlain).count_above(0.25F), 100);
}

}  // namespace
}  // namespace neonhold::testing
