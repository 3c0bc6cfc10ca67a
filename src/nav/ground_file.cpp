#include <zstd.h>

#include <numeric>

#include "nav/ground_bake.hpp"

// A .nav file is one Zstandard frame that holds, little-endian: source, width, floors, heights, onward.
namespace neonhold {
namespace {

constexpr int kCompression = 19;
constexpr int kMaxWidth = 1000;
constexpr std::size_t kMaxBytes = 64 << 20;

template <class Value>
void put(std::string& bytes, std::span<const Value> values) {
  bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

template <class Value>
bool take(std::string_view& bytes, std::span<Value> values) {
  if (bytes.size() < values.size_bytes()) return false;
  bytes.copy(reinterpret_cast<char*>(values.data()), values.size_bytes());
  bytes.remove_prefix(values.size_bytes());
  return true;
}

bool parse(std::string_view bytes, GroundBake& bake) {
  if (!take(bytes, std::span(&bake.source, 1)) || !take(bytes, std::span(&bake.width, 1))) return false;
  if (bake.width < 1 || bake.width > kMaxWidth) return false;
  bake.floors.resize(static_cast<std::size_t>(bake.width) * bake.width);
  if (!take(bytes, std::span(bake.floors))) return false;
  const std::size_t count = std::accumulate(bake.floors.begin(), bake.floors.end(), std::size_t{0});
  if (bytes.size() != count * (sizeof(bake.heights[0]) + sizeof(bake.onward[0]))) return false;
  bake.heights.resize(count);
  bake.onward.resize(count);
  return take(bytes, std::span(bake.heights)) && take(bytes, std::span(bake.onward));
}

}  // namespace

std::string encode_ground(const GroundBake& bake) {
  std::string plain;
  put(plain, std::span(&bake.source, 1));
  put(plain, std::span(&bake.width, 1));
  put(plain, std::span(bake.floors));
  put(plain, std::span(bake.heights));
  put(plain, std::span(bake.onward));
  std::string packed(ZSTD_compressBound(plain.size()), '\0');
  packed.resize(ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), kCompression));
  return packed;
}

GroundBake decode_ground(std::string_view bytes, const Place& place) {
  const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());  // Its errors are huge numbers.
  std::string plain(size <= kMaxBytes ? size : 0, '\0');
  GroundBake bake;
  if (ZSTD_decompress(plain.data(), plain.size(), bytes.data(), bytes.size()) != plain.size() || !parse(plain, bake)) {
    throw UserError(place, "this baked navigation is damaged; delete it or run `neonhold bake`");
  }
  return bake;
}

}  // namespace neonhold
