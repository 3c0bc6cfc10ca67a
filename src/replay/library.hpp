#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "replay/header.hpp"

namespace neonhold {

inline constexpr std::uintmax_t kLibraryBytes = 500'000'000;

struct Recording {
  std::filesystem::path file;
  ReplayHeader header;
  std::uintmax_t bytes = 0;
  bool whole = false;  // Else it was cut short, or is still being played.
  bool kept = false;
  bool best = false;  // The highest ranked score here for its board.
};

/// The automatic recordings. Several copies of the game may use it at once. Nothing here throws for a bad file.
class Library {
 public:
  explicit Library(std::filesystem::path folder = data_folder() / "replays");

  /// Where that run's recording is, or goes.
  [[nodiscard]] std::filesystem::path file_for(const ReplayHeader& header) const;
  /// Newest first. Files that are no replays are left out, and left alone.
  [[nodiscard]] std::vector<Recording> list() const;
  /// False if that could not be stored.
  [[nodiscard]] bool keep(const std::filesystem::path& file, bool kept) const;
  /// Removes the oldest of those that are neither kept nor a best, until they take at most `bytes`.
  /// It spares the newest, any that may still be in play, and any that the player has put there or renamed.
  void prune(std::uintmax_t bytes = kLibraryBytes) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace neonhold
