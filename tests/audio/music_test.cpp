#include <gtest/gtest.h>

#include "studio.hpp"

namespace neonhold::testing {
namespace {

/// Four tracks, each a steady tone that joins at one intensity, and bars of one second.
Content ladder() {
  const TempFolder folder;
  folder.write("sounds/tone.toml", "layer = [{ wave = 'sine', pitch = 250, held = true, decay = 0.05 }]");
  std::string music = "tempo = 240\nchords = [0]\nscale = [0]\n";
  for (const char* level : {"0", "1", "2", "3"}) {
    music += std::string("[[track]]\nsound = 'tone'\nfrom = ") + level + "\nbars = ['" + level + "---------------']\n";
  }
  folder.write("music.toml", music);
  return load_content(std::array{folder.path()});
}

int tracks_heard(Studio& studio) {
  studio.record(2.5F);
  const Samples samples = studio.record(0.5F).left;
  const auto heard = [&](float hertz) { return amplitude_at(samples, hertz) > 0.004F; };
  return static_cast<int>(std::ranges::count_if(std::array{250.0F, 500.0F, 1000.0F, 2000.0F}, heard));
}

void bring(Studio& studio, std::size_t tetras) {
  studio.view.enemies.clear();
  while (studio.view.enemies.size() < tetras) studio.add_enemy("tetra", {0, 3, -10});
}

TEST(Music, TracksJoinAsTheFightGrowsAndLeaveWhenItEnds) {
  const Content content = ladder();
  Studio studio(kMusicOnly, Hearing::speakers, content);
  EXPECT_EQ(tracks_heard(studio), 1);
  bring(studio, 4);
  EXPECT_EQ(tracks_heard(studio), 2);
  bring(studio, 40);
  EXPECT_EQ(tracks_heard(studio), 3);
  bring(studio, 400);
  EXPECT_EQ(tracks_heard(studio), 4);
  bring(studio, 1);
  EXPECT_EQ(tracks_heard(studio), 3) << "it falls slowly while a fight lasts";
  studio.audio.set_paused(true);
  EXPECT_EQ(tracks_heard(studio), 1);
  studio.audio.set_paused(false);
  bring(studio, 0);
  EXPECT_EQ(tracks_heard(studio), 1);
}

TEST(Music, TheShippedMusicIsLouderInAFightAndLeavesRoomForTheEffects) {
  Studio studio(kMusicOnly);
  const Samples calm = studio.record(4).left;
  bring(studio, 400);
  studio.record(2);
  const Samples fight = studio.record(4).left;
  EXPECT_GT(loudness(calm), -40);
  EXPECT_GT(loudness(fight), loudness(calm) + 3);
  EXPECT_LT(peak(fight), 0.5F);
}

}  // namespace
}  // namespace neonhold::testing
