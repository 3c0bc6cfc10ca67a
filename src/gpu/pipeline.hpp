#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "gpu/device.hpp"

namespace neonhold::gpu {

using Shader = std::span<const std::uint32_t>;  // One of "gpu/shaders.hpp".

enum class Blend : std::uint8_t {
  replace,
  over,  // Premultiplied alpha, so an alpha of 0 adds.
};

/// Depth is reversed: 1 is nearest.
enum class Depth : std::uint8_t { ignore, test, write };

/// Draws triangles. Vertex shaders read their vertices from storage buffers.
struct DrawSpec {
  Shader vertex;
  Shader fragment;
  Blend blend = Blend::replace;
  Depth depth = Depth::ignore;
};

/// What a pass draws into.
struct PassFormat {
  VkFormat color = VK_FORMAT_UNDEFINED;
  VkFormat depth = VK_FORMAT_UNDEFINED;
  std::uint32_t samples = 1;
  std::uint32_t view_mask = 0;
  bool operator==(const PassFormat&) const = default;
};

/// Compiled when it is first bound in a pass of each format.
class DrawPipeline {
 public:
  explicit DrawPipeline(const DrawSpec& spec) : spec_(spec) {}
  VkPipeline handle(const Device& device, const PassFormat& format);

 private:
  DrawSpec spec_;
  std::vector<std::pair<PassFormat, std::shared_ptr<VkPipeline_T>>> compiled_;
};

class ComputePipeline {
 public:
  ComputePipeline(const Device& device, Shader shader);
  [[nodiscard]] VkPipeline handle() const { return pipeline_.get(); }

 private:
  std::shared_ptr<VkPipeline_T> pipeline_;
};

}  // namespace neonhold::gpu
