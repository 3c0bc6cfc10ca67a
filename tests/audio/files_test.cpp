#include <gmock/gmock.h>

#include <cstdlib>
#include <thread>

#include "audio/wav.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "studio.hpp"

namespace neonhold::testing {
namespace {

using ::testing::HasSubstr;

void expect_refused(std::string_view file, const std::string& text, const std::string& problem) {
  EXPECT_THAT([&] { content_with(file, text); }, ::testing::ThrowsMessage<UserError>(HasSubstr(problem))) << text;
}

TEST(SoundFiles, BadOnesAreRefusedWithTheirLine) {
  const auto layer = [](const std::string& keys, const std::string& problem) {
    expect_refused("sounds/hit.toml", "[[layer]]\n" + keys, "hit.toml:" + problem);
  };
  layer("wave = 'sin'", R"(2: unknown wave "sin"; did you mean "sine"?)");
  layer("pitch = 100", "1: wave is missing");
  layer("wave = 'saw'\nattack = 0", "3: attack must be from 0.001");
  layer("wave = 'saw'\npitch = nan", "3: pitch must be from 20 to 18000 Hz");
  layer("wave = 'saw'\nfm = 1", "3: only a sine can have fm");
  layer("wave = 'noise'\npitch = 100", "3: noise has no pitch");
  layer("wave = 'saw'\nlowpass = 900\nhighpass = 90", "4: only one of lowpass");
  layer("wave = 'saw'\nfilter_to = 900", "3: filter_to needs a lowpass");
  expect_refused("sounds/hit.toml", "", "hit.toml:1: layer is missing");

  std::string many;
  for (std::size_t i = 0; i <= kMaxSoundLayers; ++i) many += "[[layer]]\nwave = 'saw'\n";
  expect_refused("sounds/hit.toml", many, "hit.toml:21: over the limit of 10 [[layer]]");
}

TEST(SoundFiles, BadMusicIsRefusedWithItsLine) {
  const auto track = [](const std::string& keys, const std::string& problem) {
    expect_refused("music.toml", "[[track]]\nsound = 'hit'\n" + keys, "music.toml:" + problem);
  };
  track("bars = ['x...']", R"(3: a bar has 16 steps, but "x..." has 4)");
  track("bars = ['x... z... .... ....']", "3: step 5 of");
  track("bars = ['.-.. .... .... ....']", "3: step 2 of");
  track("bars = []", "3: bars must list from 1 to 256, not 0");
  track("from = 2\nuntil = 1", "4: until is below from");
  expect_refused("music.toml", "scale = []", "music.toml:1: scale must list from 1 to 12, not 0");
}

TEST(Wav, HoldsTheSamplesAfterItsHeaderAndEndsInSilence) {
  const TempFolder folder;
  Samples samples{0, 0.5F, -1, 2};
  samples.resize(1024, 0.5F);
  write_wav(folder.path() / "a.wav", samples);
  const std::string bytes = read_file(folder.path() / "a.wav", 4096);
  using namespace std::string_literals;
  ASSERT_EQ(bytes.size(), 44 + 2048);
  EXPECT_EQ(bytes.substr(0, 44),
            "RIFF\x24\x08\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x80\xbb\0\0\0\xee\2\0\4\0\x10\0data\0\x08\0\0"s);
  EXPECT_EQ(bytes.substr(44, 8), "\0\0\0\x40\1\x80\xff\x7f"s);
  EXPECT_TRUE(bytes.ends_with("\0\0\0\0"s));
  EXPECT_THROW(write_wav(folder.path() / "none" / "a.wav", {}), UserError);
}

/// Uses every call on a real device, and exits with 0 if it was audible. OpenAL reads its settings once in a process.
[[noreturn]] void play_on_device(const char* drivers) {
  bool audible = false;
  {
    const TempFolder folder;
    setenv("ALSOFT_DRIVERS", drivers, 1);
    setenv("PULSE_SERVER", ("unix:" + (folder.path() / "none").string()).c_str(), 1);
    setenv("ALSA_CONFIG_PATH", folder.write("no_cards.conf", "").c_str(), 1);
    Audio audio(shipped_content(), AudioOutput::device);
    View view;
    for (view.tick = 1; view.tick < 100; ++view.tick) {
      view.events = {{.kind = EventKind::explode, .tick = view.tick}, {.kind = EventKind::fire, .tick = view.tick}};
      audio.observe(view, {});
      audio.set_paused(view.tick % 30 == 0);
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    audio.set_hearing(Hearing::headphones);
    audio.set_volumes({});
    audio.click();
    audio.reset();
    audible = audio.audible();
  }
  std::exit(audible ? 0 : 3);
}

TEST(DeviceDeathTest, WithNoneTheGameIsSilentAndSaysNothing) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(play_on_device("pulse,alsa"), ::testing::ExitedWithCode(3), ::testing::IsEmpty());
}

TEST(DeviceDeathTest, AMixingThreadPlaysAndShutsDown) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(play_on_device("null"), ::testing::ExitedWithCode(0), ::testing::IsEmpty());
}

}  // namespace
}  // namespace neonhold::testing
