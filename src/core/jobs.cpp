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
  stopping_ = true;
  ++batches_;
  batches_.notify_all();
}

void Jobs::run(int count, const std::function<void(int)>& task) {
  task_ = &task;
  unfinished_ = count;
  unclaimed_ = {0, count};
  ++batches_;
  batches_.notify_all();
  while (work_once(true)) continue;
  for (int spins = 0; unfinished_ > 0; ++spins) spins < kSpins ? _mm_pause() : std::this_thread::yield();
}

bool Jobs::work_once(bool from_front) {
  for (Range left = unclaimed_; left.begin < left.end;) {
    const Range rest = from_front ? Range{left.begin + 1, left.end} : Range{left.begin, left.end - 1};
    if (!unclaimed_.compare_exchange_weak(left, rest)) continue;
    (*task_)(from_front ? left.begin : rest.end);
    --unfinished_;
    return true;
  }
  return false;
}

void Jobs::serve() {
  for (unsigned seen = 0; !stopping_; seen = batches_) {
    while (work_once(false)) continue;
    for (int spins = 0; spins < kSpins && batches_ == seen; ++spins) _mm_pause();
    batches_.wait(seen);
  }
}

}  // namespace neonhold
