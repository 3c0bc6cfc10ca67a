#include "replay/verify.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <source_location>

#include "core/files.hpp"
#include "replay/ranked.hpp"
#include "replay/upload.hpp"
#include "replay/wire.hpp"
#include "support/play.hpp"
#include "takes.hpp"

namespace neonhold::testing {
namespace {
namespace fs = std::filesystem;
using namespace replay;
using Kind = Refusal::Kind;
using Clock = std::chrono::steady_clock;

const std::string kRanked = "seconds = 15\nranked = true\n[player]\nbot = true\n";

Clock::time_point never() { return Clock::time_point::max(); }

class Verifying : public ::testing::Test {
 protected:
  Verdict verify(const std::string& bytes) const { return verifier.verify(bytes, never()); }

  Verdict forge(const std::function<void(Forgery&)>& change) const {
    Forgery forgery(upload);
    change(forgery);
    return verify(forgery.bytes());
  }

  void expect_refused(Kind kind, const std::function<void(Forgery&)>& change,
                      const std::source_location& place = std::source_location::current()) const {
    const Verdict verdict = forge(change);
    ASSERT_FALSE(verdict) << "line " << place.line();
    EXPECT_EQ(verdict.error().kind, kind) << "line " << place.line() << ": " << verdict.error().reason;
  }

  const Content& content = shipped_content();
  Take take{content, kRanked};
  std::string upload = make_upload(take.file);
  Verifier verifier{content};
};

TEST_F(Verifying, AnHonestRunGetsItsOwnResultAndCanBeWatched) {
  const fs::path watchable = take.folder.path() / "again.nhr";
  const Verdict verdict = verifier.verify(upload, never(), {}, watchable);
  ASSERT_TRUE(verdict) << verdict.error().reason;
  EXPECT_GT(verdict->result.score.total, 0);
  EXPECT_EQ(encode_result(*verdict), encode_result(take.header));
  EXPECT_EQ(read_file(watchable, 1 << 20), take.bytes());
  EXPECT_EQ(make_upload(watchable), upload);
}

TEST_F(Verifying, AClaimedScoreCountsForNothing) {
  const Verdict verdict = forge([](Forgery& f) {
    f.start.header.result = {.outcome = Outcome::won, .score = {.total = 999999999}, .waves = 99};
  });
  ASSERT_TRUE(verdict);
  EXPECT_EQ(encode_result(*verdict), encode_result(take.header));
}

TEST_F(Verifying, ChangedCommandsGetOnlyWhatSimulatingThemGives) {
  const Verdict verdict = forge([](Forgery& f) {
    for (auto& [first, second] : f.inputs.ticks) first.buttons = 0;
  });
  ASSERT_TRUE(verdict);
  EXPECT_EQ(verdict->result.damage_dealt, 0);
  EXPECT_NE(verdict->result.hash, take.header.result.hash);
}

TEST_F(Verifying, ARunCannotBeSentAsAnothers) {
  const PlayerId thief = Identity({2}).id();
  expect_refused(Kind::impossible, [&](Forgery& f) { f.start.header.player = thief; });
  expect_refused(Kind::impossible, [](Forgery& f) { ++f.start.header.seed; });
  expect_refused(Kind::impossible, [](Forgery& f) { ++f.start.header.number; });
  const Verdict reseeded = forge([&](Forgery& f) {
    f.start.header.player = thief;
    f.start.header.seed = ranked_seed(thief, f.start.header.number);
  });
  EXPECT_TRUE(!reseeded || reseeded->result.hash != take.header.result.hash);
}

TEST_F(Verifying, EveryOtherStartIsRefused) {
  expect_refused(Kind::other_rules, [](Forgery& f) { ++f.start.header.rules; });
  expect_refused(Kind::other_content, [](Forgery& f) { ++f.start.header.content; });
  expect_refused(Kind::unranked, [](Forgery& f) { f.start.header.unranked = Unranked::seed; });
  expect_refused(Kind::unranked, [](Forgery& f) { f.start.header.arena = "flat"; });
  expect_refused(Kind::unranked, [&](Forgery& f) { f.start.header.round = content.rounds.names().front(); });
  expect_refused(Kind::unranked, [](Forgery& f) { f.start.boxes.emplace_back(); });
  expect_refused(Kind::unranked, [](Forgery& f) { f.start.setup.first_wave = 50; });
  expect_refused(Kind::unranked, [](Forgery& f) { f.start.setup.damage_taken = 0.99F; });
  expect_refused(Kind::unranked, [](Forgery& f) { f.start.setup.two_players = true; });
  expect_refused(Kind::unranked, [](Forgery& f) { f.start.setup.player.invulnerable = true; });
  expect_refused(Kind::unranked, [](Forgery& f) { f.start.setup.player.emp_charges = 3; });
  expect_refused(Kind::unranked, [](Forgery& f) { f.start.setup.player.feet = Vec3(0, 30, 0); });
  expect_refused(Kind::malformed, [](Forgery& f) { f.start.header.mode = "SWARM"; });
  expect_refused(Kind::malformed, [](Forgery& f) { f.start.header.mode = "overload"; });
  expect_refused(Kind::malformed, [](Forgery& f) { f.start.header.vr = true; });
  expect_refused(Kind::malformed, [](Forgery& f) { f.start.setup.player.hands.emplace(); });
  expect_refused(Kind::malformed, [](Forgery& f) { f.start.setup.mode = {999}; });
}

TEST_F(Verifying, WhatNoPersonCouldDoIsRefused) {
  const auto at_tick = [](const std::function<void(Command&)>& change, bool vr = false) {
    return [=](Forgery& f) {
      f.start.header.vr = vr;
      if (vr) f.start.setup.player.hands.emplace();
      change(f.inputs.ticks[900][0]);
    };
  };
  expect_refused(Kind::impossible, at_tick([](Command& c) { c.yaw_steps = INT32_MAX; }));
  expect_refused(Kind::impossible, at_tick([](Command& c) { c.pitch_steps = -90001; }));
  expect_refused(Kind::impossible, at_tick([](Command& c) { c.buttons = 0x8000; }));
  expect_refused(Kind::impossible, at_tick([](Command& c) { c.hands[1].tracked = true; }));
  expect_refused(Kind::impossible, at_tick([](Command& c) { c.stride[0] = 1; }));
  expect_refused(Kind::impossible, at_tick([](Command& c) { c.set(Button::teleport, true); }));
  expect_refused(Kind::impossible, at_tick([](Command& c) { c.stride[0] = 1000; }, true));
  expect_refused(Kind::impossible, at_tick([](Command& c) { c.head.pose.position[1] = 90000; }, true));
  expect_refused(Kind::impossible, at_tick([](Command& c) { c.hands[0].pose.position[2] = INT32_MIN; }, true));
  expect_refused(Kind::unranked, [](Forgery& f) { f.inputs.ticks[5][1].set(Button::fire, true); });
  expect_refused(Kind::unranked, [](Forgery& f) { f.inputs.add({.kind = Order::Kind::charge_emp}); });
  expect_refused(Kind::impossible,
                 [](Forgery& f) { f.inputs.ticks.assign(kMaxChunkTicks, {Command{.move_forward = 32767}}); });
}

TEST_F(Verifying, GarbageAndExcessAreRefusedAtOnce) {
  const auto kind_of = [&](const std::string& bytes) { return verify(bytes).error().kind; };
  EXPECT_EQ(kind_of(""), Kind::malformed);
  EXPECT_EQ(kind_of(preamble() + std::string(5000, 'x')), Kind::malformed);
  EXPECT_EQ(kind_of(upload.substr(0, upload.size() - 1)), Kind::malformed);
  EXPECT_EQ(kind_of(take.bytes()), Kind::malformed);
  EXPECT_EQ(kind_of(std::string(upload).replace(8, 1, "\x09")), Kind::other_rules);
  EXPECT_EQ(kind_of(upload + std::string(kMaxUploadBytes, 0)), Kind::too_large);
  expect_refused(Kind::too_large, [](Forgery& f) {
    Random random(1);
    f.inputs.ticks.clear();
    for (int i = 0; i < 8000; ++i) f.start.names[0].push_back(std::to_string(random.bits()));
  });

  std::string bomb = make_chunk(ChunkKind::views, 0, std::string(30 << 20, 0));
  ASSERT_LT(bomb.size(), 5000U);
  bomb[0] = 'C';
  Wire checksum;
  auto head_checksum = static_cast<std::uint32_t>(checksum_of(bomb.substr(0, kChunkHeadBytes - 4)));
  checksum(head_checksum);
  EXPECT_EQ(kind_of(preamble() + bomb.replace(kChunkHeadBytes - 4, 4, checksum.written())), Kind::too_large);
}

TEST_F(Verifying, ItStopsAtTheDeadlineOrWhenAskedAndLeavesNoFile) {
  const fs::path watchable = take.folder.path() / "again.nhr";
  EXPECT_EQ(verifier.verify(upload, Clock::now(), {}, watchable).error().kind, Kind::out_of_time);
  EXPECT_FALSE(fs::exists(watchable));
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(verifier.verify(upload, never(), stop.get_token()).error().kind, Kind::out_of_time);
  EXPECT_TRUE(verifier.admit(upload));
}

TEST(Ranked, TheWildestLawfulCommandsSimulateToAFiniteResultInEachMode) {
  const Verifier verifier(shipped_content());
  const std::string round = "mode = 'bastion'\nround = '" + shipped_content().rounds.names().front() + "'\n";
  for (const std::string& mode : {std::string(), round}) {
    const Take take(shipped_content(), "seconds = 1\nranked = true\n" + mode);
    for (const bool vr : {false, true}) {
      Forgery forgery(make_upload(take.file));
      forgery.start.header.vr = vr;
      if (vr) forgery.start.setup.player.hands.emplace();
      Random random(3);
      Command command;
      forgery.inputs.ticks.clear();
      while (forgery.inputs.ticks.size() < 900) {
        each_number(command, [&]<class N>(N& number) {
          if (random.below(8) == 0)
            number = static_cast<N>(static_cast<std::int64_t>(random.bits()) >> random.below(64));
        });
        forgery.inputs.ticks.push_back({within_limits(command, vr)});
      }
      const Verdict verdict = verifier.verify(forgery.bytes(), never());
      ASSERT_TRUE(verdict) << verdict.error().reason;
      EXPECT_TRUE(std::isfinite(verdict->result.damage_dealt + verdict->result.damage_taken));
    }
  }
}

TEST(Ranked, ALimitedCommandIsNeverRefused) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed, bool vr) {
    Random random(seed);
    Command command;
    each_number(command, [&]<class N>(N& number) {
      number = static_cast<N>(static_cast<std::int64_t>(random.bits()) >> random.below(64));
    });
    const Command limited = within_limits(command, vr);
    RC_ASSERT(within_limits(limited, vr) == limited);
  }));
}

TEST(Ranked, LimitsLeaveAPersonsMovementAlone) {
  const Hand hand = tracked_hands();
  for (Tick tick = 0; tick < 1000; ++tick) {
    Command command;
    hand(command, tick);
    ASSERT_EQ(within_limits(command, true), command);
  }
}

TEST(Ranked, OnlyContentThatChangesTheRulesUnranksARun) {
  const auto reason_with = [](const std::string& name, const std::string& text) {
    const TempFolder folder;
    folder.write(name, text);
    Content content = shipped_content();
    content.folders.push_back(folder.path());
    GameSetup setup{.mode = content.modes.get("swarm")};
    return begin_run(content, setup, {content.modes[setup.mode].arena}, {}).unranked;
  };
  const std::string tetra = read_file(source_path("content/enemies/tetra.toml"), 1 << 20);
  std::string saved_on_windows = "\xEF\xBB\xBF# Mine\r\n";
  for (const char letter : tetra) saved_on_windows += letter == '\n' ? "\r\n" : std::string(1, letter);
  EXPECT_EQ(reason_with("enemies/tetra.toml", saved_on_windows), std::nullopt);
  EXPECT_EQ(reason_with("sounds/hit.toml", "volume = 0"), std::nullopt);
  EXPECT_EQ(reason_with("enemies/tetra.toml", "score = 1\n" + tetra), Unranked::content);
  EXPECT_EQ(reason_with("enemies/new.toml", tetra), Unranked::content);
}

}  // namespace
}  // namespace neonhold::testing
