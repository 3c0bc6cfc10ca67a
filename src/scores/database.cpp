#include "scores/database.hpp"

#include <array>
#include <format>

namespace neonhold {
namespace {

constexpr std::int64_t kApplicationId = 0x4E484C42;  // "NHLB"
constexpr int kTopShift = 60;
constexpr int kDigitBits = 4;

// A run's `place` sorts its board: a higher score first, then a lower id. `tallies` counts the runs under each prefix
// of a place, a hexadecimal digit at a time. A rank, or the run at an offset, then takes at most 16 rows for each of 15
// digits, however long the board is. Triggers keep the counts, so rows may also be deleted by hand.
constexpr const char* kFirstSchema = R"(
CREATE TABLE boards (
  id INTEGER PRIMARY KEY, rules TEXT NOT NULL, mode TEXT NOT NULL, round TEXT NOT NULL, vr INTEGER NOT NULL,
  total INTEGER NOT NULL DEFAULT 0, UNIQUE (rules, mode, round, vr));
CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id < 1 << 28), board INTEGER NOT NULL REFERENCES boards,
  seed INTEGER NOT NULL UNIQUE, hash INTEGER NOT NULL, player TEXT NOT NULL, name TEXT NOT NULL,
  score INTEGER NOT NULL CHECK (score >= 0), outcome TEXT NOT NULL, stats TEXT NOT NULL, crystal REAL,
  time INTEGER NOT NULL, recording TEXT NOT NULL DEFAULT '', replay_bytes INTEGER NOT NULL DEFAULT 0,
  place INTEGER AS (max((1 << 35) - 1 - score, 0) << 28 | id));
CREATE INDEX runs_in_order ON runs (board, place);
CREATE TABLE replays (run INTEGER NOT NULL, start INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (run, start));

CREATE TABLE shifts (bits INTEGER PRIMARY KEY);
INSERT INTO shifts VALUES (4), (8), (12), (16), (20), (24), (28), (32), (36), (40), (44), (48), (52), (56), (60);
CREATE TABLE tallies (board INTEGER, bits INTEGER, prefix INTEGER, total INTEGER NOT NULL,
  PRIMARY KEY (board, bits, prefix)) WITHOUT ROWID;

CREATE TABLE removed_runs (seed INTEGER PRIMARY KEY);
CREATE TABLE removed_players (player TEXT PRIMARY KEY);
CREATE TABLE outbox (run INTEGER PRIMARY KEY, tries INTEGER NOT NULL DEFAULT 0, held INTEGER NOT NULL DEFAULT 0);
CREATE TABLE servers (url TEXT PRIMARY KEY);

CREATE TRIGGER run_added AFTER INSERT ON runs BEGIN
  UPDATE boards SET total = total + 1 WHERE id = new.board;
  INSERT INTO tallies SELECT new.board, bits, new.place >> bits, 1 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET total = total + 1;
END;
CREATE TRIGGER run_removed AFTER DELETE ON runs BEGIN
  UPDATE boards SET total = total - 1 WHERE id = old.board;
  INSERT INTO tallies SELECT old.board, bits, old.place >> bits, 0 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET total = total - 1;
  DELETE FROM replays WHERE run = old.id;
  DELETE FROM outbox WHERE run = old.id;
END;
CREATE TRIGGER run_moved BEFORE UPDATE OF id, board, score ON runs BEGIN
  SELECT raise(ABORT, 'a run keeps its id, board and score');
END;
)";

/// Entry n takes a database from version n to n + 1. Add to the end, and never edit one that has been released.
constexpr std::array kMigrations{kFirstSchema};

SQLite::Database connect(const std::filesystem::path& file, Store::Use use) {
  const int patience = use == Store::Use::game ? 3000 : 30000;  // ms for which another process may hold the lock.
  try {
    return {file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, patience};
  } catch (const SQLite::Exception& error) {
    throw UserError({file.string()}, error.what());
  }
}

std::size_t version_of(SQLite::Database& db) {
  const auto version = static_cast<std::size_t>(select_number(db, "PRAGMA user_version"));
  const bool empty = version == 0 && select_number(db, "SELECT count(*) FROM sqlite_schema") == 0;
  if (!empty && select_number(db, "PRAGMA application_id") != kApplicationId) {
    throw UserError({db.getFilename()}, "this is another program's database");
  }
  if (version > kMigrations.size()) throw UserError({db.getFilename()}, "a newer Neonhold wrote these scores");
  return version;
}

int migrate(SQLite::Database& db) {
  for (const char* step : std::span(kMigrations).subspan(version_of(db))) db.exec(step);
  return db.exec(
      std::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId, kMigrations.size()));
}

}  // namespace

Database::Database(const std::filesystem::path& file, Store::Use use) : db_(connect(file, use)) {
  this->use([](SQLite::Database& db) { db.exec("PRAGMA synchronous = EXTRA"); });
  if (read(version_of) < kMigrations.size()) write(migrate);
  // With a log, readers never wait for a writer. Without one, reading writes nothing, so it works on a full disk.
  if (use == Store::Use::server) this->use([](SQLite::Database& db) { db.exec("PRAGMA journal_mode = WAL"); });
}

std::int64_t runs_before(SQLite::Database& db, std::int64_t board, std::int64_t place) {
  return select_number(db, R"(
    SELECT (SELECT coalesce(sum(total), 0) FROM shifts CROSS JOIN tallies USING (bits)
            WHERE board = ?1 AND prefix >= (?2 >> shifts.bits & ~15) AND prefix < (?2 >> shifts.bits))
         + (SELECT count(*) FROM runs WHERE board = ?1 AND place >= (?2 & ~15) AND place < ?2))",
                       board, place);
}

Landing find_offset(SQLite::Database& db, std::int64_t board, std::int64_t offset) {
  SQLite::Statement digits(db,
                           "SELECT prefix, total FROM tallies WHERE board = ? AND bits = ? AND prefix >= ? "
                           "ORDER BY prefix LIMIT 16");
  Landing landing{0, offset};
  for (int bits = kTopShift; bits > 0; bits -= kDigitBits) {
    digits.reset();
    SQLite::bind(digits, board, bits, landing.place >> bits);
    while (digits.executeStep() && digits.getColumn(1).getInt64() <= landing.skip) {
      landing.skip -= digits.getColumn(1).getInt64();
    }
    landing.place = digits.getColumn(0).getInt64() << bits;
  }
  return landing;
}

}  // namespace neonhold
