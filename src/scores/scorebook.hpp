#pragma once

#include <future>
#include <list>

#include "core/temp_folder.hpp"
#include "scores/courier.hpp"
#include "scores/names.hpp"

namespace neonhold {

/// The run that was added last.
struct LastRun {
  Entry entry;                    // Its rank is 0 while it could not be stored.
  std::int64_t earlier_best = 0;  // On its board.
  std::string note;               // How sending it goes.
};

template <class Value>
using Coming = std::future<std::expected<Value, std::string>>;

/// All that the game needs of scores, for its main thread. Nothing here waits for a network, or throws once it is made:
/// what goes wrong becomes a notice.
class Scorebook {
 public:
  /// `folder` is the player's data folder. Throws UserError only for a bad word list.
  Scorebook(const Content& content, const std::filesystem::path& folder);
  ~Scorebook();

  /// After a reload.
  void meet(const Content& content);
  /// The player's settings. Cheap while they stay the same. With no server, nothing is sent anywhere.
  void follow(const std::string& name, const std::string& server);
  /// Stores a finished run at once, under the name that the player has so far. `recording` is its automatic one.
  void add(const ReplayHeader& header, const std::filesystem::path& recording);
  /// Makes it the player's name and the last run's. Returns it as it is stored, or why it is refused.
  std::expected<std::string, std::string> name_last(std::string_view typed);

  [[nodiscard]] std::optional<LastRun> last() const;
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& rules() const { return rules_; }
  [[nodiscard]] std::string player() const;
  std::vector<std::string> take_notices();

  /// 0 if it has no runs.
  std::int64_t best(const Board& board);
  BoardSlice slice(const Board& board, std::int64_t offset, int count);
  /// Each that has runs, the newest first.
  std::vector<BoardSlice> boards();
  [[nodiscard]] std::filesystem::path recording_of(const Entry& entry) const;

  [[nodiscard]] const std::optional<Remote>& server() const { return server_; }
  /// These two need a server. Each breaks off the one that was asked for before.
  Coming<BoardSlice> fetch_slice(const Board& board, std::int64_t offset, int count);
  Coming<std::filesystem::path> fetch_replay(const Entry& entry);

 private:
  struct Errand {
    std::atomic<bool> done = false;
    std::jthread thread;
  };

  void follow_name(const std::string& name);
  void follow_server(const std::string& server);
  void store_unsaved();
  void hear(const Entry& sent, const Reply& reply);
  void notice(std::string text);
  /// Returns whether `use` went through.
  bool attempt(std::string_view what, const std::function<void()>& use);
  template <class Value, class Work>
  Coming<Value> start_errand(Work work);

  std::filesystem::path folder_;
  std::string rules_;
  NameFilter names_;
  std::string asked_name_;
  std::string asked_server_;
  std::string name_;
  std::optional<Remote> server_;
  std::vector<Entry> unsaved_;  // Tried again with each later run, and at the end.

  mutable std::mutex mutex_;  // For these three, which the courier's thread also uses.
  std::optional<LastRun> last_;
  std::vector<std::string> notices_;
  std::int64_t told_of_delay_ = 0;  // The newest run whose delay has had its notice.

  std::unique_ptr<Store> store_;
  std::optional<TempFolder> downloads_;
  std::list<Errand> errands_;
  std::optional<Courier> courier_;
};

}  // namespace neonhold
