#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gpu/commands.hpp"

namespace neonhold {

/// The window's images, and the command buffers that draw into them in turn.
class Swapchain {
 public:
  Swapchain(const gpu::Device& device, std::size_t frames_in_flight);
  ~Swapchain();
  Swapchain(const Swapchain&) = delete;
  Swapchain& operator=(const Swapchain&) = delete;

  struct Frame {
    gpu::Commands& commands;
    gpu::Image& image;
    std::vector<gpu::PassTime> earlier_times;  // Of the last frame that these commands drew.
  };

  /// Does all of a frame's waiting, so that input read after it is fresh. Empty if there is nothing to draw into now.
  std::optional<Frame> begin_frame(gpu::Size window_size, bool vsync);
  /// Submits and shows it.
  void end_frame(const Frame& frame);

 private:
  struct Chain;
  bool acquire();

  const gpu::Device& device_;
  std::vector<gpu::Commands> commands_;
  std::size_t turn_ = 0;
  std::unique_ptr<Chain> chain_;
};

}  // namespace neonhold
