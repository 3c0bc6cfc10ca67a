#pragma once

#include <chrono>
#include <expected>
#include <filesystem>
#include <stop_token>
#include <string>

#include "scores/entry.hpp"
#include "scores/http.hpp"
#include "scores/wire.hpp"

namespace neonhold {

class Identity;

/// A leaderboard server, as its clients see it. Each call waits for the network, and fails with a reason for people.
class Remote {
 public:
  /// Takes an address as people write it. With no scheme it is https, but for this machine's own names.
  static std::expected<Remote, std::string> at(std::string_view address);

  [[nodiscard]] std::string url() const { return origin_ + folder_; }

  /// Sends a run and waits for the verdict. Without `run`, the reply says why, and whether to try again later.
  [[nodiscard]] Reply submit(std::string_view upload, const std::string& name, const Identity& player,
                             const std::stop_token& stop = {}) const;
  /// With no rules, `board` is the one under the server's present rules.
  [[nodiscard]] std::expected<BoardSlice, std::string> slice(const Board& board, std::int64_t offset, int count,
                                                             const std::stop_token& stop = {}) const;
  /// Returns `file`.
  [[nodiscard]] std::expected<std::filesystem::path, std::string> download(std::int64_t run, std::filesystem::path file,
                                                                           const std::stop_token& stop = {}) const;

 private:
  Remote(std::string origin, std::string folder) : origin_(std::move(origin)), folder_(std::move(folder)) {}
  [[nodiscard]] HttpCall call_to(const std::string& target) const;

  std::string origin_;
  std::string folder_;  // Empty, or such as "/neonhold".
};

/// Returns whether it slept that long without being stopped.
bool sleep_for(std::chrono::milliseconds time, const std::stop_token& stop);

}  // namespace neonhold
