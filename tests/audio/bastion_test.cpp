#include <gtest/gtest.h>

#include "studio.hpp"

namespace neonhold::testing {
namespace {

constexpr float kSilence = -90;  // dB
constexpr float kHeard = -55;    // dB

/// On the bare arena, far from its crystal.
struct Hold : Studio {
  explicit Hold(const Volumes& volumes = kEffectsOnly) : Studio(volumes) {
    view.mode = content.modes.get("bastion");
    view.bastion = BastionView{.crystal = 1000, .other = {{.id = 2}}};
  }

  float level(float seconds) { return loudness(record(seconds).left); }

  PropView& hold_sword() {
    view.hands.resize(2);
    view.grabs = {{7, {kPlayerEntity, Holder::Kind::right}}};
    return view.props.emplace_back(
        PropView{.id = 7, .def = content.weapons[content.weapons.get("sword")].prop.value()});
  }
};

TEST(BastionSounds, EveryEventButAControllersPulseIsHeard) {
  for (int kind = static_cast<int>(EventKind::grab); kind <= static_cast<int>(EventKind::crystal_hurt); ++kind) {
    Hold hold;
    ASSERT_LT(hold.level(0.05F), kSilence);
    hold.happen(static_cast<EventKind>(kind), {0, 0, -2});
    EXPECT_EQ(hold.level(0.3F) > kHeard, kind != static_cast<int>(EventKind::pulse)) << "kind " << kind;
  }
}

TEST(BastionSounds, EachFoeHasFiveSoundsOfItsOwn) {
  const Content& content = shipped_content();
  std::vector<SoundId> all;
  for (const char* name : {"orb", "suit", "giant", "duelist"}) {
    const EnemySounds& sounds = content.enemies[content.enemies.get(name)].sounds;
    for (const auto& sound : {sounds.voice, sounds.warn, sounds.attack, sounds.hurt, sounds.death}) {
      ASSERT_TRUE(sound.has_value()) << name;
      EXPECT_FALSE(std::ranges::contains(all, *sound)) << name;
      all.push_back(*sound);
    }
  }
}

TEST(BastionSounds, ASuitIsHeardOnItsSideOnlyWhileItWalks) {
  Hold hold;
  const EnemyView& suit = hold.add_enemy("suit", {-4, 0, 0});
  hold.view.foes.push_back({.id = suit.id, .def = suit.def, .pose = {suit.position, {}}});
  EXPECT_LT(hold.level(0.3F), kSilence);
  const Recording walk = hold.record(1, [&](float seconds) { hold.view.foes[0].travelled = seconds * 3.5F; });
  EXPECT_GT(loudness(walk.left), kHeard);
  EXPECT_GT(loudness(walk.left), loudness(walk.right) + 3);
}

TEST(BastionSounds, ASwordHumsInTheHandLouderWhenSwungAndNotWhenDropped) {
  Hold hold;
  PropView& sword = hold.hold_sword();
  const float still = hold.level(0.5F);
  EXPECT_GT(still, kHeard);
  sword.previous.rotation = rotation_about(kUp, 6);
  EXPECT_GT(hold.level(0.5F), still + 5);
  hold.view.grabs.clear();
  hold.record(2);
  EXPECT_LT(hold.level(0.2F), kSilence);
}

TEST(BastionSounds, OverheatingVictoryAndDefeatSoundOnce) {
  const std::vector<std::function<void(View&)>> changes{
      [](View& view) { view.player.weapons = {{.overheated = true}}; }, [](View& view) { view.outcome = Outcome::won; },
      [](View& view) { view.outcome = Outcome::lost; }};
  for (const auto& change : changes) {
    Hold hold;
    change(hold.view);
    EXPECT_GT(hold.level(0.5F), kHeard);
    hold.record(6);
    EXPECT_LT(hold.level(0.2F), kSilence);
  }
}

TEST(BastionSounds, TheAlarmCarriesWhereTheBlowItselfDoesNot) {
  Hold hold;
  hold.happen(EventKind::crystal_hurt, {0, 0, -5000});
  EXPECT_NEAR(strongest_pitch(hold.record(0.15F).left), 932, 20);
}

TEST(BastionSounds, APartnersShotsArePlacedAndTheirWoundsAreNotHeard) {
  Hold hold;
  hold.view.bastion->other.frozen = false;
  hold.happen(EventKind::hurt).id = 2;
  EXPECT_LT(hold.level(0.2F), kSilence);
  Event& shot = hold.happen(EventKind::fire, {-6, 0, 0});
  shot.id = 2;
  shot.weapon = hold.content.weapons.get("laser");
  const Recording heard = hold.record(0.2F);
  EXPECT_GT(loudness(heard.left), loudness(heard.right) + 3);
}

TEST(BastionSounds, TheCrystalAndTheWaterfallAreHeardWhereTheyStand) {
  Hold hold;
  const ArenaId highlands = hold.content.arenas.get("highlands");
  const ArenaDef& arena = hold.content.arenas[highlands];
  hold.audio.enter({highlands});
  for (const Vec3 source : {arena.stronghold->crystal, hold.content.models[arena.model.value()].markers.at(0).at}) {
    hold.listener.position = source + kRight * 4.0F;
    const Recording heard = hold.record(0.6F);
    EXPECT_GT(loudness(heard.left), kHeard);
    EXPECT_GT(loudness(heard.left), loudness(heard.right) + 2);
  }
}

TEST(BastionSounds, APropSplashesAsItEntersWaterAndNotWhileItFloats) {
  Studio studio;
  studio.audio.enter({studio.content.arenas.get("flat"), {{{{0, 0, -5}, {}}, Vec3(2), BoxKind::water}}});
  studio.view.props = {{.id = 7, .pose = {{0, 0, -5}, {}}, .velocity = -kUp * 6.0F}};
  EXPECT_LT(loudness(studio.record(0.1F).left), kSilence);
  const auto fall = [&](float seconds) { studio.view.props[0].pose.position.y = 1.5F - 6 * seconds; };
  EXPECT_GT(loudness(studio.record(0.3F, fall).left), kHeard);
}

TEST(BastionSounds, TheMusicFollowsTheWave) {
  const auto level_at = [](int music) {
    Hold hold(kMusicOnly);
    hold.view.bastion->running = true;
    hold.view.bastion->music = music;
    hold.record(2);
    return hold.level(2);
  };
  EXPECT_GT(level_at(3), level_at(0) + 3);
}

}  // namespace
}  // namespace neonhold::testing
