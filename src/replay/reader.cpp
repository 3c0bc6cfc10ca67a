#include "replay/reader.hpp"

#include <format>
#include <fstream>
#include <ranges>
#include <spanstream>

#include "core/error.hpp"
#include "replay/wire.hpp"

namespace neonhold::replay {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kMaxChunks = 200000;  // Two days take 172,800.

std::unique_ptr<std::istream> open(const fs::path& file) {
  std::error_code error;
  if (!fs::is_regular_file(file, error)) {
    throw BadReplay(error ? "cannot read this file: " + error.message() : "this is not a plain file");
  }
  auto stream = std::make_unique<std::ifstream>(file, std::ios::binary);
  if (!*stream) throw BadReplay("cannot read this file: " + std::generic_category().message(errno));
  return stream;
}

ChunkKind kind_of(const Reader::Chunk& chunk) { return chunk.head.kind; }

}  // namespace

Reader::Reader(const fs::path& file, Care care) : Reader(open(file), care) {}

Reader Reader::of_bytes(std::string_view bytes) {
  return {std::make_unique<std::ispanstream>(std::span(bytes)), Care::check};
}

Reader::Reader(std::unique_ptr<std::istream> stream, Care care) : stream_(std::move(stream)) {
  const std::uint32_t format = read_preamble(read(0, kPreambleBytes));
  const std::vector<Chunk> chunks = scan(care);
  const auto result = std::ranges::find_last(chunks, ChunkKind::result, kind_of).begin();
  if (result == chunks.end()) {
    throw BadReplay(
        std::format("the replay is {} before its run begins", ending_ == Ending::cut_short ? "cut short" : "damaged"));
  }
  expect(chunks.front().head.kind == ChunkKind::start);
  start_ = decode_start(body(chunks.front()));
  start_.header.format = format;
  decode_result(body(*result), start_.header);
  for (const Chunk& chunk : std::ranges::subrange(chunks.begin() + 1, result)) {
    if (chunk.head.kind == ChunkKind::result) continue;
    expect(chunk.head.kind == ChunkKind::commands || chunk.head.kind == ChunkKind::views);
    (chunk.head.kind == ChunkKind::views ? views_ : commands_).push_back(chunk);
  }
  expect(ticks() == (commands_.empty() ? 0 : commands_.back().head.tick));
  expect(ending_ != Ending::whole || result + 1 == chunks.end());
}

Reader::Reader(Reader&&) noexcept = default;
Reader::~Reader() = default;

/// Fewer bytes at the end of the file.
std::string Reader::read(std::uint64_t offset, std::size_t size) {
  std::string bytes(size, '\0');
  stream_->clear();
  stream_->seekg(static_cast<std::streamoff>(offset));
  bytes.resize(stream_->read(bytes.data(), std::ssize(bytes)).gcount());
  return bytes;
}

std::vector<Reader::Chunk> Reader::scan(Care care) {
  std::vector<Chunk> chunks;
  const auto ending = [&](Ending how) {
    ending_ = how;
    return std::move(chunks);
  };
  for (std::uint64_t offset = kPreambleBytes;;) {
    const std::string head_bytes = read(offset, kChunkHeadBytes);
    if (head_bytes.size() < kChunkHeadBytes) return ending(Ending::cut_short);
    const std::optional<ChunkHead> head = read_chunk_head(head_bytes);
    if (!head) return ending(Ending::damaged);
    const Chunk chunk{*head, offset + kChunkHeadBytes};
    offset = chunk.offset + head->stored_bytes;
    if (care == Care::check || (head->kind != ChunkKind::commands && head->kind != ChunkKind::views)) {
      const std::string stored = read(chunk.offset, head->stored_bytes);
      if (stored.size() < head->stored_bytes) return ending(Ending::cut_short);
      if (checksum_of(stored) != head->checksum) return ending(Ending::damaged);
    }
    if (head->kind == ChunkKind::end) return ending(read(offset, 1).empty() ? Ending::whole : Ending::damaged);
    expect(head->tick >= (chunks.empty() ? 0 : chunks.back().head.tick));
    expect_at_most(head->tick, kMaxReplayTicks);
    expect_at_most(chunks.size(), kMaxChunks);
    chunks.push_back(chunk);
  }
}

std::string Reader::remark() const {
  if (ending_ == Ending::whole) return "";
  return std::format("it is {} after {:.1f} s", ending_ == Ending::damaged ? "damaged" : "cut short",
                     to_seconds(ticks()));
}

std::string Reader::body(const Chunk& chunk) {
  return inflate(chunk.head, read(chunk.offset, chunk.head.stored_bytes));
}

void Reader::read_inputs(const std::function<bool(const Inputs&)>& each) {
  for (Tick tick = 0; const Chunk& chunk : commands_) {
    const Inputs inputs = decode_inputs(body(chunk));
    tick += static_cast<Tick>(inputs.ticks.size());
    expect(tick == chunk.head.tick);
    if (!each(inputs)) return;
  }
}

bool is_replay(const fs::path& file) {
  std::string first(kMagic.size(), '\0');
  std::error_code unknown;  // A pipe is no replay, and must not be read from.
  if (fs::is_regular_file(file, unknown)) std::ifstream(file, std::ios::binary).read(first.data(), std::ssize(first));
  return first == kMagic || file.extension() == kReplayExtension;
}

void blaming(const fs::path& file, const std::function<void()>& read) {
  try {
    read();
  } catch (const BadReplay& bad) {
    throw UserError({file.string()}, bad.what());
  }
}

}  // namespace neonhold::replay
