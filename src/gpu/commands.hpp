#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "gpu/pipeline.hpp"
#include "gpu/resources.hpp"

namespace neonhold::gpu {

struct Bindings {
  VkDescriptorType type;
  std::uint32_t first;
  std::uint32_t count;
};

/// Every shader has the same set 0, in which a binding's number gives its type.
inline constexpr std::array kBindings{
    Bindings{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 0, 2}, Bindings{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 2, 6},
    Bindings{VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 8, 6}, Bindings{VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, 14, 2}};
inline constexpr std::uint32_t kMaxConstantBytes = 128;

/// Part of a buffer. The offset is a multiple of 256.
struct Slice {
  VkBuffer buffer = nullptr;
  VkDeviceSize offset = 0;
  VkDeviceSize bytes = VK_WHOLE_SIZE;
};

enum class Load : std::uint8_t { discard, clear, keep };
enum class Cull : std::uint8_t { none, front, back };  // As VkCullModeFlagBits.

struct PassTime {
  std::string_view name;
  double milliseconds = 0;
};

/// A command buffer with its fence: begin, record, submit, and begin again. Keep one for each frame in flight.
class Commands {
 public:
  explicit Commands(const Device& device);
  Commands(Commands&&) noexcept;
  ~Commands();

  /// Waits for what was last submitted, then starts recording.
  void begin();
  /// Colour output starts after `wait`. Both are binary semaphores, or null. The CPU may read the results once done.
  void submit(VkSemaphore wait = nullptr, VkSemaphore signal = nullptr);
  void wait() const;
  [[nodiscard]] bool done() const;
  [[nodiscard]] VkCommandBuffer handle() const;

  /// Outside a pass: waits for the image's last use and changes its layout.
  void prepare(Image& image, Use use) const;
  /// Outside a pass: what follows sees all earlier writes to buffers.
  void barrier() const;
  void copy(const Buffer& from, const Buffer& to, std::size_t bytes) const;
  void copy(const Buffer& from, Image& to) const;
  void copy(Image& from, const Buffer& to) const;

  /// Prepares the images and draws to all their layers at once. Clearing gives transparent black; depth always clears.
  void begin_pass(Image& color, Load load, Image* depth = nullptr);
  void end_pass();

  /// Bindings hold for drawing when made inside a pass, else for compute. An image must have been prepared.
  void bind(std::uint32_t binding, const Slice& slice) const;
  void bind(std::uint32_t binding, const Buffer& buffer) const { bind(binding, Slice{buffer.handle()}); }
  void bind(std::uint32_t binding, const Image& image) const;
  void bind(DrawPipeline& pipeline, Cull cull = Cull::none) const;
  void bind_indices(const Buffer& indices) const;
  template <class Constants>
  void push(const Constants& constants) const {
    static_assert(sizeof(Constants) <= kMaxConstantBytes);
    vkCmdPushConstants(handle(), layout(), VK_SHADER_STAGE_ALL, 0, sizeof(Constants), &constants);
  }

  struct Range {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };
  void draw(Range vertices, Range instances = {0, 1});
  void draw_indexed(std::uint32_t indices, std::uint32_t first_vertex, Range instances = {0, 1});
  void dispatch(const ComputePipeline& pipeline, std::uint32_t x, std::uint32_t y = 1, std::uint32_t z = 1) const;
  /// Since begin().
  [[nodiscard]] int draw_calls() const { return draw_calls_; }

  /// Outside a pass: gives a lasting name to the GPU's work since the last mark, or since begin(). At most 31.
  void mark(std::string_view name);
  /// What each mark of the last submission took. Waits for it.
  [[nodiscard]] std::vector<PassTime> times() const;

 private:
  struct Objects;
  [[nodiscard]] VkPipelineLayout layout() const;
  void write(VkWriteDescriptorSet write) const;

  const Device* device_;
  std::unique_ptr<Objects> objects_;
  PassFormat pass_;  // Its colour is undefined outside a pass.
  int draw_calls_ = 0;
  std::vector<std::string_view> marks_;
};

}  // namespace neonhold::gpu
