#pragma once

#include <memory>
#include <mutex>

#include "flock/neighbours.hpp"
#include "gpu/commands.hpp"

namespace neonhold::gpu {

/// A device of the flocks' own, so that their work never queues behind a frame that waits for the screen.
struct FlockDevice {
  explicit FlockDevice(const DeviceOptions& options = {});

  Device device;
  ComputePipeline pipeline;
  std::mutex queue;  // Flocks may submit from different threads.
};

/// What to do when the sums are due and the GPU has not finished.
enum class WhenLate : std::uint8_t { give_up, wait };

/// One flock's neighbour sums as a compute shader.
class FlockSums : public SumsDevice {
 public:
  FlockSums(std::shared_ptr<FlockDevice> device, WhenLate when_late);
  ~FlockSums() override;

  bool submit(const FlockSample& sample) override;
  bool collect(NeighbourSums& sums) override;

  /// What the shader took for the last sample, without the copies. Waits for it.
  [[nodiscard]] double kernel_milliseconds() const;

 private:
  struct Buffers;
  void make_room(const FlockSample& sample);
  void record(const FlockSample& sample);

  std::shared_ptr<FlockDevice> device_;
  WhenLate when_late_;
  std::unique_ptr<Buffers> buffers_;
  Commands commands_;
  std::size_t count_ = 0;
};

/// Always on the best Vulkan device, even a software one. Throws UserError if there is none.
SumsDeviceFactory gpu_sums(WhenLate when_late);

/// On a graphics card for as long as that proves faster. The card is opened in the background when first wanted.
SumsDeviceFactory gpu_sums_if_faster();

}  // namespace neonhold::gpu
