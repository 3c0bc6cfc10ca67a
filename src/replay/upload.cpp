#include "replay/upload.hpp"

#include "replay/reader.hpp"
#include "replay/wire.hpp"

namespace neonhold {
namespace {
using namespace replay;

/// Longer stretches compress better.
std::string joined_commands(Reader& reader) {
  std::string chunks;
  Inputs joined;
  Tick tick = 0;
  const auto flush = [&] {
    tick += static_cast<Tick>(joined.ticks.size());
    chunks += make_chunk(ChunkKind::commands, tick, encode(std::exchange(joined, {})), Effort::tight);
  };
  reader.read_inputs([&](const Inputs& inputs) {
    if (joined.ticks.size() + inputs.ticks.size() > kMaxChunkTicks ||
        joined.orders.size() + inputs.orders.size() > kMaxChunkOrders) {
      flush();
    }
    const auto before = static_cast<std::uint32_t>(joined.ticks.size());
    for (const auto& [after, order] : inputs.orders) joined.orders.push_back({before + after, order});
    joined.ticks.append_range(inputs.ticks);
    return true;
  });
  flush();
  return chunks;
}

}  // namespace

ReplayHeader read_replay_header(const std::filesystem::path& replay) {
  ReplayHeader header;
  blaming(replay, [&] { header = Reader(replay, Reader::Care::skim).header(); });
  return header;
}

std::string make_upload(const std::filesystem::path& replay) {
  std::string bytes = preamble();
  blaming(replay, [&] {
    Reader reader(replay);
    if (reader.ending() == Ending::damaged) throw BadReplay(reader.remark());
    bytes += make_chunk(ChunkKind::start, 0, encode(reader.start()), Effort::tight);
    bytes += joined_commands(reader);
    bytes += make_chunk(ChunkKind::result, reader.ticks(), encode_result(reader.header()));
    bytes += make_chunk(ChunkKind::end, reader.ticks(), "");
  });
  return bytes;
}

}  // namespace neonhold
