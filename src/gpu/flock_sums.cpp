#include "gpu/flock_sums.hpp"

#include <bit>
#include <future>

#include "core/error.hpp"
#include "flock/faster_sums.hpp"
#include "gpu/shaders.hpp"

namespace neonhold::gpu {
namespace {

constexpr std::uint32_t kGroup = 256;
constexpr std::size_t kWord = sizeof(std::uint32_t);
constexpr std::size_t kSampleWords = 4;
constexpr std::size_t kSumWords = std::tuple_size_v<NeighbourSums>;

/// As in neighbour_sums.comp.
struct Job {
  CellGrid grid;
  std::uint32_t first_word;
  std::uint32_t words;
  std::uint32_t count;
  std::uint32_t stage;
};

std::uint32_t words_of(std::size_t grid) { return kFirstWordOfGrid[grid + 1] - kFirstWordOfGrid[grid]; }

std::shared_ptr<FlockDevice> open_card() {
  try {
    auto opened = std::make_shared<FlockDevice>(DeviceOptions{.software_fallback = false});
    return opened->device.software() ? nullptr : opened;
  } catch (const UserError&) {
    return nullptr;  // There is no card, so the CPU is the faster.
  }
}

}  // namespace

FlockDevice::FlockDevice(const DeviceOptions& options)
    : device(options), pipeline(device, shaders::neighbour_sums_comp) {}

struct FlockSums::Buffers {
  Buffers(const Device& device, std::size_t boids)
      : capacity(boids),
        upload(device, boids * kSampleWords * kWord, Memory::upload),
        samples(device, upload.size(), Memory::device),
        sums(device, boids * kSumWords * kWord, Memory::device),
        readback(device, sums.size(), Memory::readback) {}

  std::size_t capacity;
  Buffer upload, samples, sums, readback;
  std::array<std::optional<Buffer>, 3> cells;  // Empty between samples.
};

FlockSums::FlockSums(std::shared_ptr<FlockDevice> device, WhenLate when_late)
    : device_(std::move(device)), when_late_(when_late), commands_(device_->device) {}

FlockSums::~FlockSums() { commands_.wait(); }

void FlockSums::make_room(const FlockSample& sample) {
  if (!buffers_ || buffers_->capacity < count_)
    buffers_ = std::make_unique<Buffers>(device_->device, std::bit_ceil(count_));
  for (std::size_t grid = 0; grid < sample.grids.size(); ++grid) {
    std::optional<Buffer>& cells = buffers_->cells[grid];
    const std::size_t bytes = cell_count(sample.grids[grid]) * words_of(grid) * kWord;
    if (cells && cells->size() >= bytes) continue;
    vkCmdFillBuffer(commands_.handle(), cells.emplace(device_->device, bytes, Memory::device).handle(), 0, bytes, 0);
  }
}

void FlockSums::record(const FlockSample& sample) {
  const auto count = static_cast<std::uint32_t>(count_);
  commands_.copy(buffers_->upload, buffers_->samples, count_ * kSampleWords * kWord);
  commands_.barrier();
  commands_.mark("upload");
  commands_.bind(2, buffers_->samples);
  commands_.bind(4, buffers_->sums);
  for (std::uint32_t stage = 0; stage < 3; ++stage) {
    for (std::size_t grid = 0; grid < sample.grids.size(); ++grid) {
      commands_.bind(3, *buffers_->cells[grid]);
      commands_.push(
          Job{sample.grids[grid], static_cast<std::uint32_t>(kFirstWordOfGrid[grid]), words_of(grid), count, stage});
      commands_.dispatch(device_->pipeline, (count + kGroup - 1) / kGroup);
      if (stage == 1 || grid + 1 == sample.grids.size()) commands_.barrier();  // In stage 1 all three write to `sums`.
    }
  }
  commands_.mark("kernel");
  commands_.copy(buffers_->sums, buffers_->readback, count_ * kSumWords * kWord);
}

bool FlockSums::submit(const FlockSample& sample) {
  if (!commands_.done()) return false;  // Still on a sample that was given up.
  const BodySamples& bodies = sample.bodies;
  count_ = bodies.size();
  commands_.begin();
  make_room(sample);
  auto next = buffers_->upload.as<std::uint32_t>().begin();
  for (const Words* words : {&bodies.x, &bodies.y, &bodies.z, &bodies.velocity})
    next = std::ranges::copy(*words, next).out;
  record(sample);
  const std::scoped_lock lock(device_->queue);
  commands_.submit();
  return true;
}

bool FlockSums::collect(NeighbourSums& sums) {
  if (when_late_ == WhenLate::wait) commands_.wait();
  if (!commands_.done()) return false;
  const std::span<const std::uint32_t> words = buffers_->readback.as<std::uint32_t>();
  for (std::size_t word = 0; word < sums.size(); ++word) sums[word].assign_range(words.subspan(word * count_, count_));
  return true;
}

double FlockSums::kernel_milliseconds() const { return commands_.times().back().milliseconds; }

SumsDeviceFactory gpu_sums(WhenLate when_late) {
  return
      [device = std::make_shared<FlockDevice>(), when_late] { return std::make_unique<FlockSums>(device, when_late); };
}

SumsDeviceFactory gpu_sums_if_faster() {
  struct Card {
    std::once_flag wanted;
    std::shared_future<std::shared_ptr<FlockDevice>> opened;
  };
  const auto offer = [card = std::make_shared<Card>()]() -> std::unique_ptr<SumsDevice> {
    std::call_once(card->wanted, [&] { card->opened = std::async(std::launch::async, open_card); });
    if (card->opened.wait_for(std::chrono::seconds(0)) != std::future_status::ready || !card->opened.get())
      return nullptr;
    return std::make_unique<FlockSums>(card->opened.get(), WhenLate::give_up);
  };
  return [offer] { return std::make_unique<FasterSums>(offer); };
}

}  // namespace neonhold::gpu
