#pragma once

#include "gpu/resources.hpp"
#include "xr/openxr.hpp"

namespace neonhold::xr {

class Runtime;

/// The session's swapchain: sRGB images with a layer for each eye.
class EyeImages {
 public:
  /// `resolution` is times the width and height that the runtime asks for.
  EyeImages(const Runtime& runtime, XrSession session, const gpu::Device& device, float resolution);
  ~EyeImages();
  EyeImages(const EyeImages&) = delete;
  EyeImages& operator=(const EyeImages&) = delete;

  gpu::Image& acquire();
  /// Once the commands that draw it are submitted.
  void release() const;
  [[nodiscard]] XrSwapchainSubImage part(std::uint32_t eye) const;

 private:
  const gpu::Device& device_;
  gpu::ImageSpec spec_;
  Owned<XrSwapchain> swapchain_;
  std::vector<gpu::Image> images_;
};

}  // namespace neonhold::xr
