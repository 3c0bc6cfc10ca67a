#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <vector>

#include "replay/chunks.hpp"
#include "replay/inputs.hpp"
#include "replay/start.hpp"

namespace neonhold::replay {

inline constexpr Tick kMaxReplayTicks = 48 * 3600 * kTicksPerSecond;

enum class Ending : std::uint8_t { whole, cut_short, damaged };

/// A replay's chunks, up to the last result before any cut or damage. It holds none of their bodies.
/// Everything here throws BadReplay.
class Reader {
 public:
  struct Chunk {
    ChunkHead head;
    std::uint64_t offset = 0;  // Of its stored bytes.
  };
  /// `skim` does not look for damage in the two tracks.
  enum class Care : std::uint8_t { skim, check };

  explicit Reader(const std::filesystem::path& file, Care care = Care::check);
  /// `bytes` must outlive it.
  static Reader of_bytes(std::string_view bytes);
  Reader(Reader&&) noexcept;
  ~Reader();

  [[nodiscard]] const Start& start() const { return start_; }
  [[nodiscard]] const ReplayHeader& header() const { return start_.header; }
  [[nodiscard]] Tick ticks() const { return start_.header.result.ticks; }
  [[nodiscard]] Ending ending() const { return ending_; }
  /// Such as "it is cut short after 12.0 s", or empty if it is whole.
  [[nodiscard]] std::string remark() const;
  [[nodiscard]] const std::vector<Chunk>& views() const { return views_; }

  std::string body(const Chunk& chunk);
  /// Hands over the command track, a stretch at a time, while `each` returns true.
  void read_inputs(const std::function<bool(const Inputs&)>& each);

 private:
  Reader(std::unique_ptr<std::istream> stream, Care care);
  std::string read(std::uint64_t offset, std::size_t size);
  std::vector<Chunk> scan(Care care);

  std::unique_ptr<std::istream> stream_;
  Start start_;
  Ending ending_ = Ending::cut_short;
  std::vector<Chunk> commands_;
  std::vector<Chunk> views_;
};

/// Whether the file begins as a replay does, or is named like one.
bool is_replay(const std::filesystem::path& file);

/// Calls `read`, and turns a BadReplay into a UserError that names the file.
void blaming(const std::filesystem::path& file, const std::function<void()>& read);

}  // namespace neonhold::replay
