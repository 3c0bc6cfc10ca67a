#include <gtest/gtest.h>

#include "core/random.hpp"
#include "studio.hpp"

namespace neonhold::testing {
namespace {

/// Overload's last wave all round the listener, with a quarter of its Ticks lit.
void surround(Studio& studio, Random& random) {
  for (const auto& [name, count] : {std::pair{"soldier", 1024}, {"tetra", 16384}, {"tick", 4096}}) {
    for (int i = 0; i < count; ++i) {
      EnemyView& enemy = studio.add_enemy(name, 25.0F * random.in_ball());
      if (count == 4096 && i % 4 == 0) enemy.state = EnemyState::lit;
    }
  }
}

void raise_hell(Studio& studio, Random& random) {
  for (int i = 0; i < 3000; ++i) {
    const auto kind = static_cast<EventKind>(random.below(static_cast<int>(EventKind::death)));
    Event& event = studio.happen(kind, 10.0F * random.in_ball());
    event.enemy.index = random.below(studio.content.enemies.size());
    event.weapon.index = random.below(studio.content.weapons.size());
    event.amount = 8;
    event.cause.by_player = true;
  }
}

TEST(Mixing, TheBusiestSceneDoesNotClip) {
  for (const Hearing hearing : {Hearing::speakers, Hearing::headphones}) {
    Studio studio({}, hearing);
    Random random(1);
    surround(studio, random);
    const Recording recording = studio.record(3, [&](float) { raise_hell(studio, random); });
    for (const Samples& ear : {recording.left, recording.right}) {
      const float most = peak(ear);
      EXPECT_LT(most, 0.95F);
      EXPECT_GT(loudness(ear), -18);
      // A clipped wave stays at its peak, where a limited one only touches it.
      EXPECT_LT(std::ranges::count_if(ear, [&](float sample) { return std::abs(sample) > 0.999F * most; }), 150);
    }
  }
}

/// The explosion is a low, steady tone here, in which any click stands out.
class Clicks : public ::testing::TestWithParam<Hearing> {
 protected:
  static constexpr float kSmooth = 0.0005F;  // A cut would be as large as the tone.

  Recording blast(float seconds) {
    studio_.happen(EventKind::explode, {0, 0, -1});
    return studio_.record(seconds);
  }

  Content content_ = content_with("sounds/explosion.toml",
                                  "copies = 2\nreverb = 0\n"
                                  "layer = [{ wave = 'sine', pitch = 70, attack = 0.02, hold = 1, decay = 0.05 }]");
  Studio studio_{kEffectsOnly, GetParam(), content_};
};

TEST_P(Clicks, NoneAtTheStartOrTheEnd) {
  const Recording recording = blast(1.3F);
  EXPECT_GT(peak(recording.left), 0.05F);
  EXPECT_LT(roughness(recording.left), kSmooth);
}

TEST_P(Clicks, NoneWhenCopiesOverTheCapAreStolen) {
  Recording recording = blast(0.1F);
  const float single = peak(recording.left);
  for (int i = 0; i < 9; ++i) recording.append(blast(0.1F));
  EXPECT_LT(roughness(recording.left), kSmooth);
  EXPECT_LT(peak(recording.left), 2.3F * single);
  EXPECT_GT(peak(studio_.record(0.6F).left), 0.05F);
  EXPECT_GT(peak(studio_.record(0.1F).left), 0.01F) << "the newest copies were kept";
}

TEST_P(Clicks, NoneOnPauseWhichHoldsTheSound) {
  Recording recording = blast(0.2F);
  studio_.audio.set_paused(true);
  recording.append(studio_.record(0.2F));
  const Recording paused = studio_.record(1.5F);
  studio_.audio.set_paused(false);
  const Recording resumed = studio_.record(0.3F);
  EXPECT_LT(peak(paused.left), 1e-4F);
  EXPECT_GT(peak(resumed.left), 0.05F);
  recording.append(paused);
  recording.append(resumed);
  EXPECT_LT(roughness(recording.left), kSmooth);
}

TEST_P(Clicks, NoneOnResetOrAChangeOfVolume) {
  Recording recording = blast(0.2F);
  studio_.audio.set_volumes({.master = 0.5F, .music = 0});
  recording.append(studio_.record(0.2F));
  studio_.audio.reset();
  recording.append(studio_.record(0.2F));
  EXPECT_LT(roughness(recording.left), kSmooth);
  EXPECT_LT(peak(studio_.record(0.1F).left), 1e-4F);

  studio_.view.tick = 0;
  EXPECT_GT(peak(blast(0.2F).left), 0.01F) << "the new run's clock starts again";
}

INSTANTIATE_TEST_SUITE_P(Mixing, Clicks, ::testing::Values(Hearing::speakers, Hearing::headphones),
                         [](const auto& test) { return test.param == Hearing::speakers ? "speakers" : "headphones"; });

TEST(Mixing, AMenuClicksWhilePaused) {
  Studio studio;
  studio.audio.set_paused(true);
  studio.audio.click();
  EXPECT_GT(peak(studio.record(0.1F).left), 0.01F);
}

}  // namespace
}  // namespace neonhold::testing
