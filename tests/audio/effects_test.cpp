#include <gtest/gtest.h>

#include "core/random.hpp"
#include "studio.hpp"

namespace neonhold::testing {
namespace {

constexpr float kSilence = -90;  // dB
constexpr float kHeard = -55;    // dB

Recording soldier_fires(Vec3 at, Hearing hearing, float yaw = 0) {
  Studio studio(kEffectsOnly, hearing);
  studio.listener.rotation = rotation_about(kUp, yaw);
  studio.happen(EventKind::attack, at).enemy = studio.content.enemies.get("soldier");
  return studio.record(0.2F);
}

float leftness(const Recording& recording) { return loudness(recording.left) - loudness(recording.right); }

TEST(Placing, AShotOnTheLeftIsLouderOnTheLeft) {
  for (const Hearing hearing : {Hearing::speakers, Hearing::headphones}) {
    EXPECT_GT(leftness(soldier_fires({-8, 0, 0}, hearing)), 3);
    EXPECT_LT(leftness(soldier_fires({8, 0, 0}, hearing)), -3);
    EXPECT_NEAR(leftness(soldier_fires({0, 0, -8}, hearing)), 0, 1);
    EXPECT_LT(leftness(soldier_fires({0, 0, -8}, hearing, 90)), -3) << "after a turn to the left";
  }
}

TEST(Placing, HeadphonesReachTheFarEarLater) {
  const auto lag = [](Hearing hearing) {
    const Recording recording = soldier_fires({-8, 0, -8}, hearing);
    const auto onset = [](const Samples& ear) {
      const float threshold = 0.02F * peak(ear);
      return std::ranges::find_if(ear, [&](float sample) { return std::abs(sample) > threshold; }) - ear.begin();
    };
    return onset(recording.right) - onset(recording.left);
  };
  EXPECT_GT(lag(Hearing::headphones), 10);  // Frames.
  EXPECT_LT(lag(Hearing::speakers), 5);
}

TEST(Placing, FarIsQuieter) {
  EXPECT_GT(loudness(soldier_fires({0, 0, -5}, Hearing::speakers).left),
            loudness(soldier_fires({0, 0, -60}, Hearing::speakers).left) + 9);
}

TEST(Events, EveryKindIsHeard) {
  for (int kind = 0; kind <= static_cast<int>(EventKind::death); ++kind) {
    Studio studio;
    ASSERT_LT(loudness(studio.record(0.05F).left), kSilence);
    Event& event = studio.happen(static_cast<EventKind>(kind), {0, 0, -3});
    event.enemy = studio.content.enemies.get("soldier");
    event.weapon = studio.view.player.weapon = studio.content.weapons.get("pistol");
    event.amount = 5;
    EXPECT_GT(loudness(studio.record(0.3F).left), kHeard) << "kind " << kind;
  }
}

TEST(Events, EachShotHasItsOwnPitchWithinFivePercent) {
  const Content content = content_with("sounds/jump.toml", "reverb = 0\nlayer = [{ wave = 'sine', pitch = 1000 }]");
  Studio studio(kEffectsOnly, Hearing::speakers, content);
  Samples pitches;
  for (int i = 0; i < 12; ++i) {
    studio.happen(EventKind::jump);
    pitches.push_back(strongest_pitch(studio.record(0.05F).left));
    studio.record(0.2F);
  }
  const auto [lowest, highest] = std::ranges::minmax(pitches);
  EXPECT_GT(lowest, 940);
  EXPECT_LT(highest, 1060);
  EXPECT_GT(highest - lowest, 40);
}

TEST(Lasting, StepsTheGuardLowHealthAndShotsAreHeardUntilTheyStop) {
  const std::vector<std::function<void(View&)>> causes{
      [](View& view) { view.player.grounded = true, view.player.velocity = {7, 0, 0}; },
      [](View& view) { view.player.guarding = true; }, [](View& view) { view.player.health = 10; },
      [](View& view) { view.shots.push_back({.id = 9, .kind = ShotKind::enemy, .position = {1, 0, 0}}); }};
  for (const auto& cause : causes) {
    Studio studio;
    const View calm = studio.view;
    cause(studio.view);
    studio.record(1);
    EXPECT_GT(loudness(studio.record(1).left), kHeard);
    studio.view.player = calm.player;
    studio.view.shots.clear();
    studio.record(2);
    EXPECT_LT(loudness(studio.record(0.2F).left), kSilence);
  }
}

TEST(Lasting, AFuseRisesInPitch) {
  Studio studio;
  EnemyView& tick = studio.add_enemy("tick", {0, 0, -3});
  tick.state = EnemyState::dying;
  float last = 0;
  for (const int alarm : {0, 85, 170, 255}) {
    tick.alarm = alarm;
    const float pitch = strongest_pitch(studio.record(0.2F).left);
    EXPECT_GT(pitch, 1.3F * last);
    last = pitch;
  }
}

TEST(Lasting, AFlockOfAnySizeSwellsAsItNears) {
  for (const int count : {8, 16384}) {
    Studio studio;
    Random random(1);
    for (int i = 0; i < count; ++i) studio.add_enemy("tetra", 4.0F * random.in_ball());
    float last = kSilence;
    for (const float distance : {60.0F, 25.0F, 8.0F}) {
      studio.listener.position.z = distance;
      const float level = loudness(studio.record(0.6F).left);
      EXPECT_GT(level, last + 4) << count << " at " << distance;
      last = level;
    }
  }
}

TEST(Lasting, TheNearestFuseKeepsItsVoiceAmongHundreds) {
  Studio studio;
  for (int i = 0; i < 300; ++i) studio.add_enemy("tick", {40, 0, 0}).state = EnemyState::dying;
  studio.view.enemies[150].position = {-2, 0, 0};
  EXPECT_GT(leftness(studio.record(0.4F)), 3);
}

}  // namespace
}  // namespace neonhold::testing
