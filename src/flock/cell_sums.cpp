#include "flock/cell_sums.hpp"

#include <bit>

namespace neonhold {
namespace {

using namespace cell_math;

constexpr float kPositionSteps = 256;  // For each metre.
constexpr float kPositionBias = 512;   // m. Keeps every position in an arena positive.

void quantise(std::span<const float> from, std::uint32_t* __restrict to) {
  for (std::size_t i = 0; i < from.size(); ++i) {
    to[i] = static_cast<std::uint32_t>(static_cast<std::int32_t>((from[i] + kPositionBias) * kPositionSteps));
  }
}

std::uint32_t seven_bits(float speed) {
  return static_cast<std::uint32_t>(std::clamp(static_cast<int>(speed * (1 / kVelocityStep) + 64.5F), 0, 127));
}

/// A free slot goes to the spare cell after the table.
void locate(const BodySamples& samples, CellGrid grid, uint* __restrict index, uint* __restrict first,
            uint* __restrict second) {
  const auto spare = static_cast<uint>(cell_count(grid));
  for (std::size_t i = 0, count = samples.size(); i < count; ++i) {
    const uint x = cell_coordinate(samples.x[i], grid.scale, grid.shift_x);
    const uint y = cell_coordinate(samples.y[i], grid.scale, grid.shift_y);
    const uint z = cell_coordinate(samples.z[i], grid.scale, grid.shift_z);
    const uint cell = cell_index(grid, x, y, z);
    index[i] = samples.velocity[i] != 0 ? cell : spare;
    first[i] = count_word(x);
    second[i] = place_word(y, z);
  }
}

}  // namespace

CellGrid make_cell_grid(float size, std::size_t cells, std::uint32_t height_bits, std::uint64_t noise) {
  const auto bits = static_cast<uint>(std::bit_width((cells - 1) >> height_bits));
  const auto shift = [&](int index) { return static_cast<uint>(noise >> (8 * index)) & 63; };
  return {static_cast<uint>(4096 * kStepsPerCell / (kPositionSteps * size)),
          shift(0),
          shift(1),
          shift(2),
          (bits + 1) / 2,
          height_bits};
}

void BodySamples::take(const Bodies& bodies) {
  for (Words* words : {&x, &y, &z, &velocity}) words->resize(bodies.size());
  quantise(bodies.position.x, x.data());
  quantise(bodies.position.y, y.data());
  quantise(bodies.position.z, z.data());
  std::uint32_t* __restrict packed = velocity.data();
  const Vectors& v = bodies.velocity;
  for (std::size_t i = 0, count = bodies.size(); i < count; ++i) {
    const std::uint32_t bits = kPresent | seven_bits(v.x[i]) | seven_bits(v.y[i]) << 8 | seven_bits(v.z[i]) << 16;
    packed[i] = bodies.id[i] != 0 ? bits : 0;
  }
}

void CellTable::sum(const BodySamples& samples, const CellGrid& grid, std::span<Words> sums) {
  for (Words& words : sums) words.resize(samples.size());
  indices_.resize(samples.size());
  cells_.resize(std::max(cells_.size(), (cell_count(grid) + 1) * sums.size()));
  sums.size() == 2 ? sum_words<2>(samples, grid, sums) : sum_words<4>(samples, grid, sums);
}

// `sums` first holds each body's own words.
template <std::size_t Width>
void CellTable::sum_words(const BodySamples& samples, const CellGrid& grid, std::span<Words> sums) {
  const std::size_t count = samples.size();
  std::array<uint*, Width> own{};
  for (std::size_t word = 0; word < Width; ++word) own[word] = sums[word].data();
  const uint* index = indices_.data();
  uint* cells = cells_.data();
  locate(samples, grid, indices_.data(), own[0], own[1]);
  if constexpr (Width == 4) {
    std::ranges::transform(samples.velocity, own[2], speed_xy_word);
    std::ranges::transform(samples.velocity, own[3], speed_z_word);
  }

  for (std::size_t i = 0; i < count; ++i) {
    uint* cell = cells + index[i] * Width;
    for (std::size_t word = 0; word < Width; ++word) cell[word] += own[word][i];
  }
  for (std::size_t block = 0; block < count; block += kBlock) {
    std::array<std::array<uint, kBlock>, Width> total{};  // Fetched first, so that the arithmetic vectorises.
    for (std::size_t i = 0; i < kBlock; ++i) {
      for (std::size_t word = 0; word < Width; ++word) total[word][i] = cells[index[block + i] * Width + word];
    }
    for (std::size_t word = 0; word < Width; ++word) {
      uint* __restrict out = own[word] + block;
      for (std::size_t i = 0; i < kBlock; ++i) {
        const uint relative = word == 0 ? relative_count_word(total[0][i], out[i])
                                        : relative_word(total[word][i], out[i], total[0][i] & 0xffffU);
        out[i] = samples.velocity[block + i] != 0 ? relative : 0;
      }
    }
  }
  for (std::size_t i = 0; i < count; ++i) std::fill_n(cells + index[i] * Width, Width, 0);
}

}  // namespace neonhold
