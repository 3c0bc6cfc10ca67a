#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "scores/remote.hpp"
#include "scores/store.hpp"

namespace neonhold {

/// Empties the outbox on a thread of its own. With no server it does nothing.
class Courier {
 public:
  /// Is told, on that thread, what came of each try.
  using Report = std::function<void(const Entry& sent, const Reply& reply)>;

  /// `folder` holds the player's key and recordings. `store` must outlive it.
  Courier(Store& store, std::filesystem::path folder, Report report);

  /// Breaks off what is being sent elsewhere. Neither waits.
  void send_to(std::optional<Remote> server);
  /// Tries again at once, as the outbox has changed.
  void wake();

 private:
  void work(const std::stop_token& stop);
  /// Returns how long to rest.
  std::chrono::seconds send_next(const Remote& server, const std::stop_token& stop);
  [[nodiscard]] Reply deliver(const Entry& entry, const Remote& server, const std::stop_token& stop) const;

  Store& store_;
  std::filesystem::path folder_;
  Report report_;
  int failures_ = 0;  // In a row.

  std::mutex mutex_;
  std::condition_variable_any woken_;
  bool due_ = false;
  std::optional<Remote> server_;
  std::stop_source trip_;  // Of what goes to `server_`.
  std::jthread thread_;    // Last, since it uses the rest.
};

}  // namespace neonhold
