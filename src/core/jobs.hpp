#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <thread>
#include <vector>

namespace neonhold {

/// Shares short tasks among threads. The caller works too, and never waits for a thread that has not woken.
class Jobs {
 public:
  explicit Jobs(int threads);
  ~Jobs();
  Jobs(const Jobs&) = delete;
  Jobs& operator=(const Jobs&) = delete;

  /// Calls task(0) to task(count - 1), starting them in that order, and returns when all are done.
  void run(int count, const std::function<void(int)>& task);

 private:
  static constexpr int kStop = -1;

  bool work_once();
  void serve();

  const std::function<void(int)>* task_ = nullptr;
  int count_ = 0;
  alignas(64) std::atomic<int> unclaimed_ = 0;
  alignas(64) std::atomic<int> unfinished_ = 0;
  std::vector<std::jthread> workers_;
};

}  // namespace neonhold
