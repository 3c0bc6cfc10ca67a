#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "gpu/resources.hpp"

namespace neonhold {

/// Red, green, blue and alpha in sRGB, rows from the top.
struct Picture {
  gpu::Size size;
  std::vector<std::uint8_t> pixels;
};

/// Waits for the GPU and copies an R8G8B8A8 image. A second eye comes below the first.
Picture read_picture(const gpu::Device& device, gpu::Image& image);

/// Throws UserError if the file cannot be written.
void write_png(const Picture& picture, const std::filesystem::path& path);

}  // namespace neonhold
