#pragma once

#include <chrono>
#include <cstddef>
#include <expected>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>
#include <string>
#include <string_view>

#include "replay/header.hpp"

namespace neonhold {

struct Content;
struct Level;

inline constexpr std::size_t kMaxUploadBytes = std::size_t{32} << 20;

struct Refusal {
  enum class Kind : std::uint8_t {
    malformed,    // Garbage, damaged, cut short, or with more in it than an upload has.
    too_large,    // In bytes, once inflated, or in ticks.
    other_rules,  // Or another format.
    other_content,
    unranked,
    impossible,   // A seed that is not this player's, or a command that no person could give.
    out_of_time,  // It says nothing against the run. Also when it was asked to stop.
  };
  Kind kind = Kind::malformed;
  std::string reason;  // For the player. It quotes nothing from the upload.
};

using Verdict = std::expected<ReplayHeader, Refusal>;

/// Judges uploads from strangers. Any number of threads may share one.
class Verifier {
 public:
  /// `content` must outlive it.
  explicit Verifier(const Content& content);

  /// All that can be told without inflating the commands. The header's `result` is still only a claim.
  [[nodiscard]] Verdict admit(std::string_view upload) const;
  /// Simulates it on this thread. It takes only the mode, the round, whether that waits for the console, screen or VR,
  /// where tracked hands start, the player and the number, and builds the rest of the setup itself.
  /// The header's `result` is the simulation's. Beside the upload and the game, it needs under 32 MB.
  /// Given `watchable`, it also records the run there with its Views, and leaves no such file if either fails.
  [[nodiscard]] Verdict verify(std::string_view upload, std::chrono::steady_clock::time_point deadline,
                               const std::stop_token& stop = {}, const std::filesystem::path& watchable = {}) const;

  /// The content_hash() that it accepts.
  [[nodiscard]] std::uint64_t content() const { return content_hash_; }

 private:
  [[nodiscard]] std::shared_ptr<const Level> level_of(ArenaId arena) const;

  const Content& content_;
  std::uint64_t content_hash_;
  mutable std::mutex mutex_;
  mutable std::map<ArenaId, std::shared_ptr<const Level>> levels_;  // Each is built when it is first needed.
};

}  // namespace neonhold
