#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

#include "replay/verify.hpp"
#include "scores/names.hpp"
#include "scores/store.hpp"
#include "scores/wire.hpp"

namespace neonhold {

struct JudgeOptions {
  std::filesystem::path words;  // The host's own list, beside the content's.
  int workers = 1;
  int queue = 32;        // Runs that wait or are being simulated.
  int time_limit = 900;  // s for simulating one.
};

/// Takes runs from strangers, simulates them on its workers, and stores what the simulation gives.
class Judge {
 public:
  /// `content` and `store` must outlive it. Runs that still wait when it ends are dropped, and their senders send
  /// again.
  Judge(const Content& content, Store& store, const JudgeOptions& options);
  ~Judge();

  /// Never waits for a simulation: a run that needs one gets a ticket.
  Reply submit(std::string upload, const std::string& typed_name, std::string_view signature);
  [[nodiscard]] Reply verdict(const std::string& ticket) const;

 private:
  struct Case {
    std::string ticket;
    std::string upload;
    std::string name;
  };

  Reply enqueue(Case next);
  void work(const std::stop_token& stop);
  Reply try_case(const Case& heard, const std::stop_token& stop);
  void close_case(const Case& heard, Reply reply);

  JudgeOptions options_;
  Store& store_;
  NameFilter names_;
  Verifier verifier_;

  mutable std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<Case> waiting_;
  int open_cases_ = 0;
  std::size_t open_bytes_ = 0;
  std::map<std::string, Reply> replies_;  // By ticket.
  std::deque<std::string> closed_;        // Tickets, the oldest first.
  std::vector<std::jthread> workers_;     // Last, since they use the rest.
};

}  // namespace neonhold
