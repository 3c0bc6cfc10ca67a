#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "settings/settings.hpp"

namespace neonhold {

std::filesystem::path settings_path();

/// The settings and their file. Whatever is wrong with the file, the game runs: trouble becomes a notice, which is
/// also printed on stderr.
class Profile {
 public:
  /// Writes the file if there is none.
  explicit Profile(std::filesystem::path file = settings_path());
  /// Saves.
  ~Profile();
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  [[nodiscard]] Settings& settings() { return settings_; }
  /// Writes what has changed since the last time into the file as it is now.
  void save();
  /// Call it once a frame. It saves once the settings have been left alone for a moment.
  void advance(double seconds);
  std::vector<std::string> take_notices();

 private:
  void load();
  void write_changes() const;
  void tell(const std::string& problem, const std::string& consequence);

  std::filesystem::path file_;
  Settings settings_;
  Settings saved_;
  Settings last_seen_;
  double still_for_ = 0;  // s
  bool failing_ = false;  // The player has been told that nothing is saved.
  std::vector<std::string> notices_;
};

}  // namespace neonhold
