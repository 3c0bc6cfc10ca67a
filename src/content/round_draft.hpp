#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace neonhold {

struct Content;
struct RoundDef;

/// A WaveDef by its names, so that it outlasts a reload.
struct WaveDraft {
  std::string enemy;
  std::string variant;  // Empty for none.
  std::string gate;
  int count = 1;
  double delay = 0;
  double interval = 1;
  double duration = 0;
  bool wait_for_kills = false;
  bool overlap = false;
  std::optional<int> music;
  std::optional<std::size_t> origin;  // Its place in the file. None if it is new.

  bool operator==(const WaveDraft&) const = default;
};

/// A round that is being edited.
struct RoundDraft {
  std::filesystem::path file;
  std::string text;              // Of that file.
  std::vector<WaveDraft> saved;  // As that text has them.
  std::vector<WaveDraft> waves;

  [[nodiscard]] bool changed() const { return waves != saved; }
  /// `text` with `waves` in place of its own. Each keeps its comments, its layout and the values that were left alone.
  /// Throws UserError if the text is not the one that `saved` came from.
  [[nodiscard]] std::string rewritten() const;
  /// The waves are now in `to`, as `written`.
  void mark_saved(std::filesystem::path to, std::string written);
};

/// Throws UserError if its file cannot be read.
RoundDraft draft_of(const RoundDef& round, const Content& content);

}  // namespace neonhold
