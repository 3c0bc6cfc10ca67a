#pragma once

#include <array>
#include <optional>

#include "gpu/commands.hpp"
#include "ui/easel.hpp"

namespace neonhold {

/// One picture each. A headset needs the last two beside the window's, in the same frame.
enum class Sheet : std::uint8_t { screen, menu, gauges };
inline constexpr std::uint32_t kSheetCount = 3;

/// Draws the interface into an image of its own: sRGB values with premultiplied alpha. Only one can exist at a time.
class Overlay {
 public:
  /// The GPU may be working on `frames_in_flight` frames of each sheet at once.
  Overlay(const gpu::Device& device, std::uint32_t frames_in_flight);
  ~Overlay();
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;

  /// Records one pass. A change of size waits for the GPU.
  gpu::Image& draw(gpu::Commands& commands, gpu::Size size, const Painting& painting, Sheet sheet = Sheet::screen);

 private:
  const gpu::Device& device_;
  Easel easel_;
  std::array<std::optional<gpu::Image>, kSheetCount> images_;
};

}  // namespace neonhold
