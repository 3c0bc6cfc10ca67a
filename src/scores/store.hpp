#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scores/entry.hpp"

namespace neonhold {

class Database;

/// The player's boards, in their data folder.
inline constexpr std::string_view kScoresFile = "scores.db";

/// Boards in one SQLite file, for the game and the server alike. Threads may share one, and processes may share its
/// file. A change is on the disk when its call returns, or else has not happened. Each call may throw UserError.
class Store {
 public:
  enum class Use : std::uint8_t { game, server };

  Store(const std::filesystem::path& file, Use use);
  ~Store();
  /// One that is lost when it is destroyed.
  static std::unique_ptr<Store> in_memory();

  enum class Fate : std::uint8_t {
    added,
    known,    // The very same run was there. It now has this name.
    outdone,  // Another run with its seed scores at least as much, and stays.
    barred,   // The host removed it or its player.
  };
  struct Filing {
    Fate fate = Fate::added;
    Entry entry;  // As it is stored, with its id and rank.
  };
  struct Extras {
    std::filesystem::path replay;  // A file to store with it.
    bool to_send = false;          // Puts it in the outbox.
  };
  Filing add(const Entry& entry, const Extras& extras);
  /// The same for a run whose result is only claimed. It adds none, and returns none if only a simulation can tell.
  std::optional<Filing> recognise(const Entry& claimed);

  [[nodiscard]] std::optional<Entry> find(std::int64_t id) const;
  /// Its cost depends on `count`, and not on `offset` or on how many runs there are.
  [[nodiscard]] BoardSlice slice(const Board& board, std::int64_t offset, std::int64_t count) const;
  /// Each board that has runs, with its total but none of them. The newest is first.
  [[nodiscard]] std::vector<BoardSlice> boards() const;
  /// At most 256 KiB of a run's replay, from `offset` on.
  [[nodiscard]] std::string replay_bytes(std::int64_t id, std::int64_t offset) const;

  /// These two also bar what they remove from coming back, and return how many runs went.
  int remove_run(std::int64_t id);
  int remove_player(const std::string& player);
  /// False if they were not barred.
  bool readmit_player(const std::string& player);
  /// `file` must not exist. Others may go on writing meanwhile.
  void back_up(const std::filesystem::path& file) const;

  /// The first time that it hears of a server, the best run of each board under `rules` goes into the outbox.
  void meet_server(const std::string& url, const std::string& rules);
  /// The run in the outbox that has been tried least.
  [[nodiscard]] std::optional<Entry> next_to_send() const;
  enum class Sending : std::uint8_t {
    over,
    later,
    held,  // Until it has another name.
  };
  /// Does nothing if the run has been renamed since `sent` was read.
  void note_sending(const Entry& sent, Sending sending);
  /// Gives the runs that are held a new name, and so another try.
  void rename_held(const std::string& name);

 private:
  std::unique_ptr<Database> database_;
};

}  // namespace neonhold
