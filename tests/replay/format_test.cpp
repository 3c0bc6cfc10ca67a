#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <set>

#include "core/files.hpp"
#include "core/hash.hpp"
#include "replay/ranked.hpp"
#include "replay/rerun.hpp"
#include "replay/upload.hpp"
#include "support/play.hpp"
#include "takes.hpp"

namespace neonhold::testing {
namespace {
namespace fs = std::filesystem;
using namespace replay;

const std::string kFight = seconds(7) + "wave = 3\n" + player("bot = true");

/// None if it is refused.
std::optional<Reader> try_to_read(const std::string& bytes) {
  try {
    return Reader::of_bytes(bytes);
  } catch (const BadReplay&) {
    return std::nullopt;
  }
}

TEST(Format, FieldsAreLittleEndian) {
  Wire wire;
  std::uint32_t whole = 0x01020304;
  float real = 1;
  std::string text = "hi";
  wire(whole, real, text);
  EXPECT_EQ(wire.written(), std::string("\4\3\2\1\0\0\x80\x3f\2\0hi", 12));
  EXPECT_EQ(preamble(), std::string("NHREPLAY\1\0\0\0", 12));
}

TEST(Format, AnyTableComesBackExactly) {
  EXPECT_TRUE(rc::check([](const std::vector<std::vector<std::array<Cell, 3>>>& frames, bool few_ids) {
    Table table;
    std::vector<Cell> given;
    for (Tick tick = 0; const auto& rows : frames) {
      table.start_frame(tick++);
      for (const auto& [id, first, second] : rows) {
        given.append_range(std::array{few_ids ? id % 5 : id, first, second, 7});
        table.add_row(given[given.size() - 4], [&](auto& cells) { cells.append_range(std::array{first, second, 7}); });
      }
    }
    Wire out;
    table.write(out);
    Wire in(out.written());
    std::size_t budget = 1000000;
    const Table back = Table::read(in, budget);
    std::vector<Cell> taken;
    for (const Frame& frame : back.frames()) taken.append_range(frame.cells);
    RC_ASSERT(taken == given);
    RC_ASSERT(back.frames().size() == frames.size());
  }));
}

TEST(Format, EveryBitOfBothPlayersCommandsComesBack) {
  static_assert(sizeof(Command) == 96, "each_number must name a new field, in a new format");
  Random random(1);
  Inputs inputs;
  inputs.ticks.resize(300);
  for (auto& pair : inputs.ticks) {
    for (Command& command : pair)
      each_number(command, [&]<class N>(N& number) { number = static_cast<N>(random.bits()); });
  }
  EXPECT_EQ(decode_inputs(encode(inputs)).ticks, inputs.ticks);
}

TEST(Format, AFileCutAnywherePlaysUpToTheCutAndSaysSo) {
  const std::string whole = Take(shipped_content(), kFight).bytes();
  std::set<Tick> lengths;
  for (std::size_t size = 0; size < whole.size(); size += size + 40 < whole.size() ? 37 : 1) {
    const std::string cut = whole.substr(0, size);
    std::optional<Reader> reader = try_to_read(cut);
    ASSERT_TRUE(reader || lengths.empty()) << size;
    if (!reader) continue;
    EXPECT_THAT(reader->remark(), ::testing::HasSubstr("cut short"));
    if (!lengths.insert(reader->ticks()).second) continue;
    const auto game = rerun(shipped_content(), *reader);
    EXPECT_EQ(game->tick(), reader->ticks());
    EXPECT_EQ(result_of(*game, shipped_content()).score.total, reader->header().result.score.total);
  }
  EXPECT_THAT(lengths, ::testing::ElementsAre(0, 360, 720, 840));
}

TEST(Format, NoChangedBitGoesUnnoticed) {
  const std::string whole = Take(shipped_content(), seconds(3.5)).bytes();
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string changed = whole;
    changed[at] = static_cast<char>(changed[at] ^ (1 << at % 8));
    const std::optional<Reader> reader = try_to_read(changed);
    ASSERT_TRUE(!reader || reader->ending() == Ending::damaged) << at;
  }
  EXPECT_EQ(Reader::of_bytes(whole + "x").ending(), Ending::damaged);
}

TEST(Format, ATableCannotClaimMoreCellsThanItsBudget) {
  Wire wire;
  for (const std::uint32_t number : {100U, 1U, 0U, 4000000000U}) wire.put_varint(number);
  EXPECT_THROW(decode_inputs(wire.written()), BadReplay);
  EXPECT_THROW(decode_views("\1" + wire.written()), BadReplay);
}

TEST(Format, EveryStoredSampleCanStillBeWatched) {
  std::set<std::uint32_t> formats;
  for (const auto& entry : fs::directory_iterator(source_path("tests/replay/samples"))) {
    const auto playback = open_playback(entry.path(), shipped_content());
    formats.insert(playback->header().format);
    EXPECT_EQ(playback->remark(), "");
    View view;
    std::size_t enemies = 0;
    std::size_t events = 0;
    for (Tick tick = 0; tick <= playback->ticks(); ++tick) {
      playback->show(tick, tick - 1, view);
      enemies += view.enemies.size();
      events += view.events.size();
    }
    EXPECT_GT(enemies * events, 0U) << entry.path();
    EXPECT_EQ(view.score.total, playback->header().result.score.total) << entry.path();
    EXPECT_EQ(Reader::of_bytes(make_upload(entry.path())).ticks(), playback->ticks());
  }
  EXPECT_EQ(formats.size(), kReplayFormat) << "run scripts/pin-replays";
}

// A server must never simulate a run under other rules than it was played with, and call it the same.
TEST(Rules, TheSimulationChangesOnlyWithTheirVersionOrTheContent) {
  Hasher hasher;
  for (const char* name :
       {"scenarios/bot.toml", "scenarios/hands-swing.toml", "tests/replay/scenarios/pinned-round.toml"}) {
    ScenarioRun run(shipped_content(), read_scenario(source_path(name), shipped_content()));
    while (!run.done()) run.step();
    hasher.add(run.game().hash());
  }
  const std::string terms =
      std::format("rules {} content {} ", rules_version(), hash_text(content_hash(shipped_content())));
  const std::string today = terms + "state " + hash_text(hasher.value()) + "\n";
  const fs::path pin = source_path("tests/replay/rules.txt");
  const std::string pinned = read_file(pin, 1000);
  ASSERT_TRUE(pinned == today || !pinned.starts_with(terms))
      << "the rules have changed: raise kRulesVersion in src/replay/ranked.cpp, then run scripts/pin-replays";
  if (std::getenv("NEONHOLD_PIN") != nullptr) return write_file(pin, today);
  EXPECT_EQ(today, pinned) << "the rules version or the content has changed: run scripts/pin-replays";
}

TEST(Size, TenMinutesOfSwarmUploadIn300KilobytesAndAreStoredIn5Megabytes) {
  const Take take(shipped_content(), kLongSwarm, mouse_hand());
  ASSERT_EQ(take.header.result.ticks, 600 * kTicksPerSecond);
  EXPECT_GE(take.header.result.waves, 7) << "from wave 8, so that wave 15 is played";
  EXPECT_LT(make_upload(take.file).size(), 300'000U);
  EXPECT_LT(fs::file_size(take.file), 5'000'000U);
}

}  // namespace
}  // namespace neonhold::testing
