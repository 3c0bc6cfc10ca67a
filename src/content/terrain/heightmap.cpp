#include "content/terrain/heightmap.hpp"

#include <png.h>

#include <format>

#include "content/fields.hpp"
#include "core/files.hpp"

namespace neonhold::terrain {
namespace {

namespace fs = std::filesystem;

constexpr png_uint_32 kMostPixels = 4097;  // Along a side.
constexpr std::size_t kMostBytes = 40 << 20;

struct BadPicture : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// libpng's own reader: its simple one would apply the file's gamma to the heights.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes) : bytes_(bytes) { png_set_read_fn(png_, &bytes_, take); }
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  Heightmap read() {
    Heightmap map{read_side()};
    map.pixels.resize(static_cast<std::size_t>(map.side) * map.side);
    png_set_swap(png_);
    png_set_strip_alpha(png_);
    std::vector<png_bytep> rows;
    for (std::size_t first = 0; first < map.pixels.size(); first += map.side) {
      rows.push_back(reinterpret_cast<png_bytep>(&map.pixels[first]));
    }
    png_read_image(png_, rows.data());
    return map;
  }

 private:
  int read_side() {
    if (!bytes_.starts_with("\x89PNG")) throw BadPicture("is not a PNG file");
    png_read_info(png_, info_);
    if ((png_get_color_type(png_, info_) & PNG_COLOR_MASK_COLOR) != 0) {
      throw BadPicture("is in colour; save it as 16-bit grey");
    }
    if (const int bits = png_get_bit_depth(png_, info_); bits != 16) {
      throw BadPicture(std::format("is {}-bit; save it as 16-bit grey", bits));
    }
    const png_uint_32 width = png_get_image_width(png_, info_);
    const png_uint_32 height = png_get_image_height(png_, info_);
    if (width != height || width < 2 || width > kMostPixels) {
      throw BadPicture(std::format("must be square, of 2 to {} pixels a side, not {}x{}", kMostPixels, width, height));
    }
    return static_cast<int>(width);
  }

  static void take(png_structp png, png_bytep out, std::size_t count) {
    auto& bytes = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (bytes.size() < count) throw BadPicture("is cut short");
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(out), count));
  }
  [[noreturn]] static void refuse(png_structp /*png*/, png_const_charp problem) {
    throw BadPicture(std::format("is damaged: {}", problem));
  }
  static void ignore(png_structp /*png*/, png_const_charp /*warning*/) {}

  std::string_view bytes_;  // Those still to be read.
  png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, refuse, ignore);
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

float Heightmap::at(Vec2 share) const {
  const auto last = static_cast<float>(side - 1);
  const Vec2 first = glm::min(glm::floor(share * last), last - 1);
  const Vec2 within = share * last - first;
  const auto along_row = [&](int row) {
    const std::size_t index = (static_cast<std::size_t>(first.y) + row) * side + static_cast<std::size_t>(first.x);
    return glm::mix(static_cast<float>(pixels[index]), static_cast<float>(pixels[index + 1]), within.x);
  };
  return glm::mix(along_row(0), along_row(1), within.y) / 65535;
}

Heightmap read_heightmap(Fields& fields, std::string_view key) {
  std::string name;
  fields.read(key, name);
  const fs::path file = fs::path(fields.place(key).file).parent_path() / name;
  try {
    if (name.find_first_of(std::string_view("/\\\0", 3)) != std::string::npos) {
      throw BadPicture("must be a bare file name: it lies beside this file");
    }
    std::error_code unreadable;
    const fs::file_status status = fs::symlink_status(file, unreadable);
    if (fs::is_symlink(status)) throw BadPicture("is a link; put the picture itself beside this file");
    if (!fs::is_regular_file(status)) throw BadPicture("is not a file beside this one");
    return PngReader(read_file(file, kMostBytes)).read();
  } catch (const BadPicture& bad) {
    fields.fail(key, std::format("{} {:?} {}", key, name, bad.what()));
  }
}

}  // namespace neonhold::terrain
