#include "render/picture.hpp"

#include <SDL3/SDL_surface.h>

#include "core/error.hpp"

namespace neonhold {

Picture read_picture(const gpu::Device& device, gpu::Image& image) {
  const gpu::ImageSpec& spec = image.spec();
  return {{spec.size.width, spec.size.height * spec.layers}, gpu::read_pixels(device, image)};
}

void write_png(const Picture& picture, const std::filesystem::path& path) {
  const auto width = static_cast<int>(picture.size.width);
  const std::unique_ptr<SDL_Surface, decltype(&SDL_DestroySurface)> surface(
      SDL_CreateSurfaceFrom(width, static_cast<int>(picture.size.height), SDL_PIXELFORMAT_RGBA32,
                            const_cast<std::uint8_t*>(picture.pixels.data()), width * 4),
      SDL_DestroySurface);
  if (!SDL_SavePNG(surface.get(), path.string().c_str())) {
    throw UserError({path.string()}, std::string("cannot be written: ") + SDL_GetError());
  }
}

}  // namespace neonhold
