#include "window/flashes.hpp"

#include <SDL3/SDL_surface.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/gtc/color_space.hpp>
#include <memory>
#include <vector>

namespace neonhold::testing {
namespace {

constexpr float kSwing = 0.1F;
constexpr std::size_t kLargeArea = Patches().size() / 10;

/// The frames in which a patch's luminance has swung back from its last peak or trough.
std::vector<int> swings_of(std::span<const Patches> frames, std::size_t patch) {
  std::vector<int> swings;
  float low = frames[0][patch];
  float high = low;
  int direction = 0;
  for (int frame = 1; frame < std::ssize(frames); ++frame) {
    const float value = frames[frame][patch];
    low = std::min(low, value);
    high = std::max(high, value);
    const bool rises = direction <= 0 && value - low >= kSwing;
    if (!rises && (direction < 0 || high - value < kSwing)) continue;
    direction = rises ? 1 : -1;
    low = high = value;
    swings.push_back(frame);
  }
  return swings;
}

}  // namespace

Patches read_patches(const std::filesystem::path& png) {
  const std::unique_ptr<SDL_Surface, decltype(&SDL_DestroySurface)> picture(SDL_LoadPNG(png.c_str()),
                                                                            SDL_DestroySurface);
  if (!picture) throw std::runtime_error(SDL_GetError());
  Patches patches{};
  const float share = static_cast<float>(patches.size()) / static_cast<float>(picture->w * picture->h);
  for (int y = 0; y < picture->h; ++y) {
    for (int x = 0; x < picture->w; ++x) {
      glm::vec3 color;
      SDL_ReadSurfacePixelFloat(picture.get(), x, y, &color.x, &color.y, &color.z, nullptr);
      patches[y * kPatchRows / picture->h * kPatchColumns + x * kPatchColumns / picture->w] +=
          share * glm::dot(glm::convertSRGBToLinear(color), {0.2126F, 0.7152F, 0.0722F});
    }
  }
  return patches;
}

int large_flashes_a_second(std::span<const Patches> frames, int frames_a_second) {
  std::vector<std::vector<int>> swings(Patches().size());
  for (std::size_t patch = 0; patch < swings.size(); ++patch) swings[patch] = swings_of(frames, patch);
  int most = 0;
  for (int start = 0; start < std::ssize(frames); ++start) {
    const auto within = [&](int frame) { return frame >= start && frame < start + frames_a_second; };
    std::vector<int> flashes(swings.size());
    std::ranges::transform(swings, flashes.begin(),
                           [&](const auto& at) { return std::ranges::count_if(at, within) / 2; });
    std::ranges::sort(flashes, std::greater());
    most = std::max(most, flashes[kLargeArea - 1]);
  }
  return most;
}

}  // namespace neonhold::testing
