#include "settings/profile.hpp"

#include <iostream>
#include <utility>

#include "core/error.hpp"
#include "core/files.hpp"
#include "settings/settings_file.hpp"
#include "settings/user_files.hpp"

namespace neonhold {
namespace {
namespace fs = std::filesystem;

constexpr std::size_t kLargestFile = 1 << 20;
constexpr double kSettling = 0.5;  // s, so that a dragged slider is written once.
constexpr const char* kNotSaved = "Settings will not be saved";

/// Empty if there is no such file.
std::optional<std::string> read_if_there(const fs::path& file) {
  std::error_code ignored;
  const fs::file_status status = fs::status(file, ignored);
  if (status.type() == fs::file_type::not_found) return std::nullopt;
  if (fs::is_other(status)) throw UserError({file.string()}, "this is not a plain file");
  return read_file(file, kLargestFile);
}

}  // namespace

fs::path settings_path() { return config_folder() / "settings.toml"; }

Profile::Profile(fs::path file) : file_(std::move(file)) {
  try {
    load();
  } catch (const UserError& error) {
    failing_ = true;
    tell(error.what(), kNotSaved);
  }
  saved_ = last_seen_ = settings_;
}

Profile::~Profile() { save(); }

void Profile::load() {
  const auto text = read_if_there(file_);
  if (!text) return write_file_atomically(file_, write_settings(settings_));
  const SettingsRead read = read_settings(*text, file_.string());
  settings_ = read.settings;
  for (const std::string& problem : read.problems) tell(problem, "One setting is left at its default");
}

void Profile::save() {
  if (settings_ == saved_) return;
  try {
    write_changes();
    saved_ = settings_;
    failing_ = false;
  } catch (const UserError& error) {
    if (!std::exchange(failing_, true)) tell(error.what(), kNotSaved);
  }
}

void Profile::write_changes() const {
  const std::string text = read_if_there(file_).value_or(write_settings(saved_));
  const Settings found = read_settings(text, file_.string()).settings;
  if (const auto edited = edit_settings(text, saved_, settings_)) return write_file_atomically(file_, *edited);
  write_file_atomically(file_.string() + ".old", text);
  write_file_atomically(file_, write_settings(merge_settings(found, saved_, settings_)));
}

void Profile::advance(double seconds) {
  if (settings_ != last_seen_) {
    last_seen_ = settings_;
    still_for_ = 0;
  } else if (std::exchange(still_for_, still_for_ + seconds) < kSettling && still_for_ >= kSettling) {
    save();
  }
}

std::vector<std::string> Profile::take_notices() { return std::exchange(notices_, {}); }

void Profile::tell(const std::string& problem, const std::string& consequence) {
  std::cerr << problem << '\n';
  const std::string folder = (file_.parent_path() / "").string();
  notices_.push_back(consequence + ". " + (problem.starts_with(folder) ? problem.substr(folder.size()) : problem));
}

}  // namespace neonhold
