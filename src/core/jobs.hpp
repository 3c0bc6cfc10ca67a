#pragma once

#include <atomic>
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

  /// Calls task(0) to task(count - 1), and returns when all are done. The caller starts from the first and the others
  /// from the last, so from tick to tick a task's data mostly stays in one core's cache.
  void run(int count, const std::function<void(int)>& task);

 private:
  /// The tasks that nobody has claimed.
  struct alignas(8) Range {
    int begin;
    int end;
  };

  bool work_once(bool from_front);
  void serve();

  const std::function<void(int)>* task_ = nullptr;
  alignas(64) std::atomic<Range> unclaimed_{Range()};
  std::atomic<unsigned> batches_ = 0;  // Workers sleep on this.
  std::atomic<bool> stopping_ = false;
  alignas(64) std::atomic<int> unfinished_ = 0;
  std::vector<std::jthread> workers_;
};

}  // namespace neonhold
