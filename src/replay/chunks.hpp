#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/tick.hpp"

// A replay is a preamble and then chunks, each compressed and checksummed by itself. See docs/replays.md.
namespace neonhold::replay {

inline constexpr std::string_view kMagic = "NHREPLAY";
inline constexpr std::size_t kPreambleBytes = 12;
inline constexpr std::size_t kChunkHeadBytes = 25;

enum class ChunkKind : std::uint8_t { start = 'S', commands = 'C', views = 'V', result = 'R', end = 'E' };

struct ChunkHead {
  ChunkKind kind = ChunkKind::end;
  Tick tick = 0;  // The last that it tells of.
  std::uint32_t stored_bytes = 0;
  std::uint32_t inflated_bytes = 0;
  std::uint64_t checksum = 0;  // Of the stored bytes.
};

/// zstd's levels.
enum class Effort : std::uint8_t { quick = 5, tight = 16 };

std::string preamble();
/// The format's version. Throws BadReplay unless it is one that this game reads.
std::uint32_t read_preamble(std::string_view bytes);

/// Its head and its compressed body.
std::string make_chunk(ChunkKind kind, Tick tick, std::string_view body, Effort effort = Effort::quick);
/// None if it is damaged. Throws BadReplay if it is sound and yet over the limit for its kind.
std::optional<ChunkHead> read_chunk_head(std::string_view bytes);
std::uint64_t checksum_of(std::string_view bytes);
/// Throws BadReplay unless it comes to just the size that `head` states.
std::string inflate(const ChunkHead& head, std::string_view stored);

}  // namespace neonhold::replay
