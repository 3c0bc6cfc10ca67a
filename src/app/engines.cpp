#include "app/engines.hpp"

#include "gpu/flock_sums.hpp"

namespace neonhold {

Engine with_flock_device(Engine engine, Pace pace) {
  if (engine.flock == FlockBackend::automatic) engine.sums_device = gpu::gpu_sums_if_faster();
  if (engine.flock == FlockBackend::gpu) {
    engine.sums_device = gpu::gpu_sums(pace == Pace::real_time ? gpu::WhenLate::give_up : gpu::WhenLate::wait);
  }
  return engine;
}

}  // namespace neonhold
