#include "core/jobs.hpp"

#include <immintrin.h>

namespace neonhold {
namespace {

// About 0.1 ms: a worker stays awake between the batches of one tick, and sleeps between ticks.
constexpr int kSpins = 4000;

}  // namespace

Jobs::Jobs(int threads) {
  for (int i = 1; i < threads; ++i) workers_.emplace_back([this] { serve(); });
}

Jobs::~Jobs() {
  unclaimed_ = kStop;
  unclaimed_.notify_all();
}

void Jobs::run(int count, const std::function<void(int)>& task) {
  task_ = &task;
  count_ = count;
  unfinished_ = count;
  unclaimed_ = count;
  unclaimed_.notify_all();
  while (work_once()) continue;
  for (int spins = 0; unfinished_ > 0; ++spins) spins < kSpins ? _mm_pause() : std::this_thread::yield();
}

bool Jobs::work_once() {
  int left = unclaimed_;
  while (left > 0 && !unclaimed_.compare_exchange_weak(left, left - 1)) continue;
  if (left <= 0) return false;
  (*task_)(count_ - left);
  --unfinished_;
  return true;
}

void Jobs::serve() {
  while (unclaimed_ != kStop) {
    if (work_once()) continue;
    for (int spins = 0; spins < kSpins && unclaimed_ == 0; ++spins) _mm_pause();
    unclaimed_.wait(0);
  }
}

}  // namespace neonhold
