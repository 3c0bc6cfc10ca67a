#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "app/mods.hpp"

namespace neonhold {

struct Level;

/// What one reading of the files gave.
struct Reading {
  std::vector<Mod> mods;
  std::string fault;               // If there is one, nothing else here counts, and the last good content stays.
  std::optional<Content> content;  // None if the last is still right.
  bool ranked = true;
  std::shared_ptr<const Level> level;  // Of the arena that is on show, if that still exists.
  std::optional<RoundDef> round;       // From the loose file that is played.
};

/// Loads the content with the player's mods, and again on a thread of its own whenever their files change.
class ContentWatch {
 public:
  /// What is on show.
  struct Scene {
    std::string arena;
    std::filesystem::path round_file;  // If the round is not part of the content.
  };

  /// The first reading is ready at once. Throws UserError if the shipped content or one of `given` is broken.
  explicit ContentWatch(ContentFolders given);

  void show(Scene scene);
  /// Each reading once, in order.
  std::optional<Reading> take();

 private:
  /// Each file's time of change and size.
  using Stamps = std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
  /// By folder, or by loose file. A mod that is off has none.
  using Snapshot = std::map<std::filesystem::path, std::optional<Stamps>>;

  void watch(const std::stop_token& stop);
  [[nodiscard]] Snapshot look(const std::vector<Mod>& mods, const Scene& scene) const;
  Reading read(std::vector<Mod> mods, const Snapshot& files, const Scene& scene);

  ContentFolders given_;
  std::filesystem::path shipped_;
  Snapshot tried_;                             // At the last reading.
  Snapshot loaded_;                            // Of what the last good content was made from.
  std::vector<std::filesystem::path> chosen_;  // The mods that were on then.

  std::mutex mutex_;  // For these two.
  Scene scene_;
  std::optional<Reading> ready_;
  std::condition_variable_any stopped_;
  std::jthread thread_;  // Last, since it uses the rest.
};

}  // namespace neonhold
