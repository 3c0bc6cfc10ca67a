#include "scores/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/random.hpp"
#include "scores/host.hpp"

namespace neonhold::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using enum Store::Fate;

const Board kBoard{"1-0", "swarm"};

Entry run_of(std::int64_t seed, std::int64_t score) { return made_up_run(kBoard, seed, score, "Ada"); }

std::vector<std::int64_t> seeds_in(const BoardSlice& slice) {
  return {std::from_range, slice.runs | std::views::transform(&Entry::seed)};
}

TEST(Store, EverySliceAndRankAgreesWithSorting) {
  const auto store = Store::in_memory();
  Random random(1);
  std::vector<Entry> runs;
  for (int seed = 1; seed <= 400; ++seed) {  // Scores of every size, with many ties.
    runs.push_back(store->add(run_of(seed, seed % 3 == 0 ? 7 : scramble(seed) >> (30 + random.below(34))), {}).entry);
    store->add(made_up_run({"1-0", "swarm", "", true}, -seed, seed, "Elsewhere"), {});
  }
  std::erase_if(runs, [&](const Entry& run) { return run.seed % 7 < 2 && store->remove_run(run.id) == 1; });
  std::ranges::stable_sort(runs, std::greater(), &Entry::score);
  for (std::int64_t at = 0; at <= std::ssize(runs); ++at) {
    const BoardSlice slice = store->slice(kBoard, at, 3);
    EXPECT_EQ(slice.total, std::ssize(runs));
    ASSERT_EQ(seeds_in(slice),
              seeds_in({.runs = {std::from_range, runs | std::views::drop(at) | std::views::take(3)}}));
    for (const Entry& run : slice.runs) ASSERT_EQ(store->find(run.id)->rank, run.rank);
  }
}

TEST(Store, ASeedHasOneRun) {
  const auto store = Store::in_memory();
  Entry run = run_of(5, 100);
  EXPECT_EQ(store->recognise(run), std::nullopt);
  EXPECT_EQ(store->add(run, {}).fate, added);
  run.name = "Renamed";
  run.score = 9999;
  EXPECT_EQ(store->recognise(run)->entry.score, 100);
  EXPECT_EQ(store->add(run, {}).fate, known);
  EXPECT_EQ(store->slice(kBoard, 0, 9).runs.at(0).name, "Renamed");
  EXPECT_EQ(store->add(run_of(5, 99), {}).fate, outdone);
  Entry theirs = run_of(5, 500);
  theirs.player = "another";
  EXPECT_EQ(store->add(theirs, {}).fate, outdone);
  EXPECT_EQ(store->add(run_of(5, 101), {}).fate, added);
  EXPECT_EQ(store->slice(kBoard, 0, 9).total, 1);
}

/// Counts the steps of SQLite's machine, in every connection that is opened while it lives.
struct StepCounter {
  static inline std::int64_t steps = 0;

  StepCounter() { sqlite3_auto_extension(reinterpret_cast<void (*)()>(&watch)); }
  ~StepCounter() { sqlite3_reset_auto_extension(); }
  static int watch(sqlite3* db, char** /*error*/, const void* /*api*/) {
    sqlite3_progress_handler(db, 1, [](void*) { return steps++ < 0 ? 1 : 0; }, nullptr);
    return SQLITE_OK;
  }
};

struct Costs {
  double page = 0;  // Steps, for the dearest of 50 that are spread from the first page to the last.
  double rank = 0;
};

Costs costs_with(int runs, const std::string& score) {
  const TempFolder folder;
  const auto file = folder.path() / "scores.db";
  Store(file, Store::Use::game).add(run_of(0, 0), {});
  SQLite::Database(file.string(), SQLite::OPEN_READWRITE)
      .exec(std::format(
          "PRAGMA cache_size = -99999; WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {}) "
          "INSERT INTO runs (board, seed, hash, player, name, score, outcome, stats, time) "
          "SELECT board, i, i, player, name, {}, outcome, stats, time FROM runs, n WHERE id = 1",
          runs - 1, score));
  const StepCounter counter;
  const Store store(file, Store::Use::server);
  Costs most;
  for (int i = 0; i < 50; ++i) {
    const int offset = (runs - 25) * i / 49;
    StepCounter::steps = 0;
    const BoardSlice slice = store.slice(kBoard, offset, 25);
    most.page = std::max<double>(most.page, std::exchange(StepCounter::steps, 0));
    EXPECT_EQ(store.find(slice.runs.at(24).id)->rank, offset + 25);
    most.rank = std::max<double>(most.rank, StepCounter::steps);
  }
  return most;
}

TEST(Store, APageOrARankOfAHundredThousandCostsAtMostTwiceThatOfAThousand) {
  for (const char* score : {"i * 2654435761 % 2000003", "1000"}) {
    const Costs few = costs_with(1000, score);
    const Costs many = costs_with(100000, score);
    std::cout << std::format("score = {}: a page {} and {} steps, a rank {} and {}\n", score, few.page, many.page,
                             few.rank, many.rank);
    EXPECT_GT(few.rank, 100);
    EXPECT_LE(many.page, 2 * few.page);
    EXPECT_LE(many.rank, 2 * few.rank);
  }
}

/// Adds runs from `first` on until it is killed, and writes each seed to `pipe` once it is stored.
pid_t start_writer(const std::filesystem::path& file, Store::Use use, std::int64_t first, int pipe) {
  if (const pid_t child = fork(); child != 0) return child;
  for (std::int64_t seed = first; true; ++seed) {
    try {
      Store(file, use).add(run_of(seed, seed % 97), {});
      if (write(pipe, &seed, sizeof seed) < 0) _exit(1);
    } catch (const UserError& error) {
      if (!std::string_view(error.what()).contains("locked")) _exit(1);
    }
  }
}

TEST(Store, TwoProcessesThatAreKilledAtRandomLoseNothingThatWasStored) {
  Random random(1);
  for (const Store::Use use : {Store::Use::game, Store::Use::server}) {
    const TempFolder folder;
    const auto file = folder.path() / "scores.db";
    std::vector<std::int64_t> stored;
    for (std::int64_t round = 0; round < 15; ++round) {
      std::array<int, 2> ends{};
      ASSERT_EQ(pipe(ends.data()), 0);
      const std::array writers{start_writer(file, use, round * 2'000'000, ends[1]),
                               start_writer(file, use, round * 2'000'000 + 1'000'000, ends[1])};
      close(ends[1]);
      const auto hear = [&] { return read(ends[0], &stored.emplace_back(), sizeof(std::int64_t)) > 0; };
      EXPECT_TRUE(hear() && hear());
      usleep(random.below(20000));
      for (const pid_t writer : writers) {
        int status = 0;
        EXPECT_TRUE(kill(writer, SIGKILL) == 0 && waitpid(writer, &status, 0) == writer && WIFSIGNALED(status));
      }
      while (hear()) continue;
      stored.pop_back();
      close(ends[0]);
    }
    const BoardSlice all = Store(file, use).slice(kBoard, 0, 1'000'000);
    EXPECT_THAT(seeds_in(all), ::testing::IsSupersetOf(stored));
    EXPECT_EQ(all.total, std::ssize(all.runs));
    EXPECT_EQ(SQLite::Database(file.string()).execAndGet("PRAGMA integrity_check").getString(), "ok");
  }
}

TEST(Store, AFileThatIsNotOursIsRefusedAndLeftAlone) {
  const TempFolder folder;
  const auto expect_refused = [](const std::filesystem::path& file, const char* reason) {
    const std::string before = read_file(file, 1 << 20);
    EXPECT_THAT([&] { Store(file, Store::Use::server); }, ThrowsMessage<UserError>(HasSubstr(reason)));
    EXPECT_EQ(read_file(file, 1 << 20), before);
  };
  expect_refused(folder.write("notes.txt", std::string(500, 'x')), "not a database");
  const auto other = folder.write("other.db", "");
  SQLite::Database(other.string(), SQLite::OPEN_READWRITE).exec("CREATE TABLE runs (km)");
  expect_refused(other, "another program's");
  const auto newer = folder.path() / "newer.db";
  Store(newer, Store::Use::game).add(run_of(1, 1), {});
  SQLite::Database(newer.string(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 999");
  expect_refused(newer, "newer Neonhold");
}

TEST(Store, TheFirstVersionStillOpens) {
  const TempFolder folder;
  const auto file = folder.write("scores.db", "");
  SQLite::Database(file.string(), SQLite::OPEN_READWRITE)
      .exec(read_file(source_path("tests/scores/version_1.sql"), 1 << 20));
  Store store(file, Store::Use::game);
  const Entry old = store.boards().empty() ? Entry() : store.slice(store.boards().at(0).board, 0, 1).runs.at(0);
  EXPECT_EQ(old.name, "Zoë");
  EXPECT_GT(old.stats.seconds, 0);
  EXPECT_EQ(store.add(made_up_run(old.board, 1, old.score, "Later"), {}).entry.rank, 2);
}

}  // namespace
}  // namespace neonhold::testing
