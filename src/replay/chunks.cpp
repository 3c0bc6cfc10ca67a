#include "replay/chunks.hpp"

#include <zstd.h>

#include <format>

#include "core/hash.hpp"
#include "replay/header.hpp"
#include "replay/wire.hpp"

namespace neonhold::replay {
namespace {

std::size_t most_bytes(ChunkKind kind) {
  switch (kind) {
    case ChunkKind::views: return std::size_t{32} << 20;
    case ChunkKind::commands: return std::size_t{8} << 20;
    default: return std::size_t{2} << 20;
  }
}

void transfer(Wire& wire, ChunkHead& head) {
  wire.choice(head.kind, ChunkKind{UINT8_MAX});
  wire(head.tick, head.stored_bytes, head.inflated_bytes, head.checksum);
}

}  // namespace

std::string preamble() {
  Wire wire;
  std::uint32_t format = kReplayFormat;
  wire(format);
  return std::string(kMagic) + wire.written();
}

std::uint32_t read_preamble(std::string_view bytes) {
  if (bytes.size() < kPreambleBytes || !bytes.starts_with(kMagic)) throw BadReplay("this is not a Neonhold replay");
  std::uint32_t format = 0;
  Wire(bytes.substr(kMagic.size()))(format);
  if (format == 0 || format > kReplayFormat) {
    throw BadReplay(std::format("the replay has format {}, and this version reads up to {}", format, kReplayFormat),
                    BadReplay::Fault::other_format);
  }
  return format;
}

std::string make_chunk(ChunkKind kind, Tick tick, std::string_view body, Effort effort) {
  expect_at_most(body.size(), most_bytes(kind));
  std::string stored(ZSTD_compressBound(body.size()), '\0');
  stored.resize(ZSTD_compress(stored.data(), stored.size(), body.data(), body.size(), std::to_underlying(effort)));
  ChunkHead head{kind, tick, static_cast<std::uint32_t>(stored.size()), static_cast<std::uint32_t>(body.size()),
                 checksum_of(stored)};
  Wire wire;
  transfer(wire, head);
  auto own_checksum = static_cast<std::uint32_t>(checksum_of(wire.written()));
  wire(own_checksum);
  return wire.written() + stored;
}

std::optional<ChunkHead> read_chunk_head(std::string_view bytes) {
  Wire wire(bytes);
  ChunkHead head;
  std::uint32_t own_checksum = 0;
  transfer(wire, head);
  wire(own_checksum);
  const std::string_view checked = bytes.substr(0, kChunkHeadBytes - sizeof(own_checksum));
  if (own_checksum != static_cast<std::uint32_t>(checksum_of(checked))) return std::nullopt;
  expect_at_most(head.inflated_bytes, most_bytes(head.kind));
  expect_at_most(head.stored_bytes, ZSTD_compressBound(head.inflated_bytes));
  return head;
}

std::uint64_t checksum_of(std::string_view bytes) {
  Hasher hasher;
  hasher.add(bytes);
  return hasher.value();
}

std::string inflate(const ChunkHead& head, std::string_view stored) {
  std::string body(head.inflated_bytes, '\0');
  if (ZSTD_decompress(body.data(), body.size(), stored.data(), stored.size()) != body.size()) {
    throw BadReplay("a part of the replay does not inflate to the size that it states");
  }
  return body;
}

}  // namespace neonhold::replay
