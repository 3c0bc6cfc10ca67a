#include "scores/store.hpp"

#include <fstream>

#include "scores/database.hpp"
#include "scores/wire.hpp"

namespace neonhold {
namespace {

using Db = SQLite::Database;

constexpr std::size_t kReplayPartBytes = 256 << 10;

std::string select_runs(std::string_view condition) {
  return "SELECT rules, mode, round, vr, runs.id, player, name, score, outcome, stats, crystal, time, seed, hash, "
         "recording, replay_bytes, board, place FROM runs CROSS JOIN boards ON boards.id = board WHERE " +
         std::string(condition);
}

/// From a row that starts with its four columns.
Board board_in(SQLite::Statement& row) {
  return {row.getColumn(0).getString(), row.getColumn(1).getString(), row.getColumn(2).getString(),
          row.getColumn(3).getInt() != 0};
}

Entry entry_in(SQLite::Statement& row, std::int64_t rank) {
  const auto number = [&](const char* column) { return row.getColumn(column).getInt64(); };
  const auto text = [&](const char* column) { return row.getColumn(column).getString(); };
  return {.id = number("id"),
          .rank = rank,
          .board = board_in(row),
          .player = text("player"),
          .name = text("name"),
          .score = number("score"),
          .outcome = text("outcome"),
          .stats = parse_stats(text("stats")),
          .crystal = row.isColumnNull("crystal") ? std::nullopt : std::optional(row.getColumn("crystal").getDouble()),
          .time = number("time"),
          .seed = number("seed"),
          .hash = static_cast<std::uint64_t>(number("hash")),
          .recording = text("recording"),
          .replay_bytes = number("replay_bytes")};
}

template <class... Values>
std::optional<Entry> find_run(Db& db, std::string_view condition, const Values&... values) {
  SQLite::Statement row = statement(db, select_runs(condition), values...);
  if (!row.executeStep()) return std::nullopt;
  return entry_in(row, 1 + runs_before(db, row.getColumn("board").getInt64(), row.getColumn("place").getInt64()));
}

/// 0 if it has never had a run.
std::int64_t id_of(Db& db, const Board& board) {
  return select_number(db, "SELECT id FROM boards WHERE (rules, mode, round, vr) = (?, ?, ?, ?)", board.rules,
                       board.mode, board.round, int{board.vr});
}

std::int64_t insert_run(Db& db, const Entry& entry, std::int64_t replay_bytes) {
  const Board& board = entry.board;
  statement(db, "INSERT OR IGNORE INTO boards (rules, mode, round, vr) VALUES (?, ?, ?, ?)", board.rules, board.mode,
            board.round, int{board.vr})
      .exec();
  SQLite::Statement insert =
      statement(db,
                "INSERT INTO runs (board, seed, hash, player, name, score, outcome, stats, time, recording, "
                "replay_bytes, crystal) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, :crystal)",
                id_of(db, board), entry.seed, static_cast<std::int64_t>(entry.hash), entry.player, entry.name,
                entry.score, entry.outcome, stats_json(entry.stats), entry.time, entry.recording, replay_bytes);
  if (entry.crystal) insert.bind(":crystal", *entry.crystal);
  insert.exec();
  return db.getLastInsertRowid();
}

void insert_replay(Db& db, std::int64_t run, const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string part(kReplayPartBytes, '\0');
  for (std::int64_t start = 0; stream.read(part.data(), std::ssize(part)).gcount() > 0; start += stream.gcount()) {
    SQLite::Statement insert = statement(db, "INSERT INTO replays VALUES (?, ?, ?)", run, start);
    insert.bindNoCopy(3, static_cast<const void*>(part.data()), static_cast<int>(stream.gcount()));
    insert.exec();
  }
  if (!stream.eof()) throw UserError({file.string()}, "cannot read this file");
}

/// What becomes of a run that needs no new row.
std::optional<Store::Filing> settle(Db& db, const Entry& entry) {
  if (select_number(db,
                    "SELECT 1 FROM removed_runs WHERE seed = ? UNION SELECT 1 FROM removed_players WHERE player = ?",
                    entry.seed, entry.player) != 0) {
    return {{Store::Fate::barred}};
  }
  std::optional<Entry> stored = find_run(db, "seed = ?", entry.seed);
  if (!stored) return std::nullopt;
  if (stored->player != entry.player) return {{Store::Fate::outdone, *stored}};
  if (stored->hash != entry.hash) {
    return stored->score >= entry.score ? std::optional<Store::Filing>({Store::Fate::outdone, *stored}) : std::nullopt;
  }
  statement(db, "UPDATE runs SET name = ?1 WHERE id = ?2 AND name != ?1", entry.name, stored->id).exec();
  stored->name = entry.name;
  return {{Store::Fate::known, *stored}};
}

Store::Filing file_anew(Db& db, const Entry& entry, const std::filesystem::path& replay) {
  statement(db, "DELETE FROM runs WHERE seed = ?", entry.seed).exec();
  const std::int64_t id = insert_run(db, entry, replay.empty() ? 0 : file_size(replay));
  if (!replay.empty()) insert_replay(db, id, replay);
  return {Store::Fate::added, *find_run(db, "runs.id = ?", id)};
}

}  // namespace

Store::Store(const std::filesystem::path& file, Use use) : database_(std::make_unique<Database>(file, use)) {}
Store::~Store() = default;

std::unique_ptr<Store> Store::in_memory() { return std::make_unique<Store>(":memory:", Use::game); }

Store::Filing Store::add(const Entry& entry, const Extras& extras) {
  return database_->write([&](Db& db) {
    std::optional<Filing> filing = settle(db, entry);
    if (!filing) filing = file_anew(db, entry, extras.replay);
    if (extras.to_send) statement(db, "REPLACE INTO outbox (run) VALUES (?)", filing->entry.id).exec();
    return *filing;
  });
}

std::optional<Store::Filing> Store::recognise(const Entry& claimed) {
  return database_->write([&](Db& db) { return settle(db, claimed); });
}

std::optional<Entry> Store::find(std::int64_t id) const {
  return database_->read([&](Db& db) { return find_run(db, "runs.id = ?", id); });
}

BoardSlice Store::slice(const Board& board, std::int64_t offset, std::int64_t count) const {
  return database_->read([&](Db& db) {
    const std::int64_t id = id_of(db, board);
    BoardSlice slice{board, select_number(db, "SELECT total FROM boards WHERE id = ?", id), offset};
    if (offset >= slice.total) return slice;
    const Landing landing = find_offset(db, id, offset);
    SQLite::Statement rows = statement(db, select_runs("board = ? AND place >= ? ORDER BY place LIMIT ? OFFSET ?"), id,
                                       landing.place, count, landing.skip);
    while (rows.executeStep()) slice.runs.push_back(entry_in(rows, offset + std::ssize(slice.runs) + 1));
    return slice;
  });
}

std::vector<BoardSlice> Store::boards() const {
  return database_->read([](Db& db) {
    std::vector<BoardSlice> boards;
    SQLite::Statement rows(db, "SELECT rules, mode, round, vr, total FROM boards WHERE total > 0 ORDER BY id DESC");
    while (rows.executeStep()) boards.push_back({board_in(rows), rows.getColumn(4).getInt64()});
    return boards;
  });
}

std::string Store::replay_bytes(std::int64_t id, std::int64_t offset) const {
  return database_->read([&](Db& db) {
    SQLite::Statement part = statement(
        db,
        "SELECT substr(bytes, ?2 - start + 1) FROM replays WHERE run = ?1 AND start <= ?2 ORDER BY start DESC LIMIT 1",
        id, offset);
    return part.executeStep() ? part.getColumn(0).getString() : "";
  });
}

int Store::remove_run(std::int64_t id) {
  return database_->write([&](Db& db) {
    statement(db, "INSERT OR IGNORE INTO removed_runs SELECT seed FROM runs WHERE id = ?", id).exec();
    return statement(db, "DELETE FROM runs WHERE id = ?", id).exec();
  });
}

int Store::remove_player(const std::string& player) {
  return database_->write([&](Db& db) {
    statement(db, "INSERT OR IGNORE INTO removed_players VALUES (?)", player).exec();
    return statement(db, "DELETE FROM runs WHERE player = ?", player).exec();
  });
}

bool Store::readmit_player(const std::string& player) {
  return database_->write(
      [&](Db& db) { return statement(db, "DELETE FROM removed_players WHERE player = ?", player).exec() > 0; });
}

void Store::back_up(const std::filesystem::path& file) const {
  if (exists(file)) throw UserError({file.string()}, "this file exists, and a backup replaces none");
  database_->use([&](Db& db) { statement(db, "VACUUM INTO ?", absolute(file).string()).exec(); });
}

void Store::meet_server(const std::string& url, const std::string& rules) {
  database_->write([&](Db& db) {
    if (statement(db, "INSERT OR IGNORE INTO servers VALUES (?)", url).exec() == 0) return 0;
    return statement(db,
                     "REPLACE INTO outbox (run) SELECT (SELECT id FROM runs WHERE board = boards.id ORDER BY place) "
                     "FROM boards WHERE rules = ? AND total > 0",
                     rules)
        .exec();
  });
}

std::optional<Entry> Store::next_to_send() const {
  return database_->read([](Db& db) {
    return find_run(db, "runs.id = (SELECT run FROM outbox WHERE NOT held ORDER BY tries, run DESC)");
  });
}

void Store::note_sending(const Entry& sent, Sending sending) {
  const std::string change =
      std::array{"DELETE FROM outbox", "UPDATE outbox SET tries = tries + 1", "UPDATE outbox SET held = true"}.at(
          std::to_underlying(sending));
  database_->write([&](Db& db) {
    return statement(db, change + " WHERE run = (SELECT id FROM runs WHERE id = ? AND name = ?)", sent.id, sent.name)
        .exec();
  });
}

void Store::rename_held(const std::string& name) {
  database_->write([&](Db& db) {
    statement(db, "UPDATE runs SET name = ? WHERE id IN (SELECT run FROM outbox WHERE held)", name).exec();
    return db.exec("UPDATE outbox SET held = false WHERE held");
  });
}

}  // namespace neonhold
