#include "content/folder.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"

namespace neonhold {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kMaxEntries = 20000;
constexpr std::array kParts{"arenas", "enemies",    "hints",      "models",      "modes",    "props",
                            "rigs",   "rounds",     "sounds",     "tutorials",   "variants", "weapons",
                            "web",    "music.toml", "names.toml", "palette.toml"};

/// A link to a folder is listed and not followed.
void list_folder(const fs::path& folder, std::vector<fs::path>& files) {
  std::size_t entries = 0;
  for (fs::recursive_directory_iterator entry(folder); entry != std::default_sentinel; ++entry) {
    if (++entries > kMaxEntries) throw UserError({folder.string()}, "over the limit of 20000 files and folders");
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_symlink() || !entry->is_directory()) {
      files.push_back(entry->path());
    }
  }
}

void check_file(const fs::path& file, const fs::path& folder, const fs::path& shipped) {
  std::error_code unreadable;
  const fs::file_status status = fs::symlink_status(file, unreadable);
  if (fs::is_symlink(status) && !fs::exists(file, unreadable)) {
    throw UserError({file.string()}, "this link leads nowhere");
  }
  if (fs::is_symlink(status) && !lies_in(file, folder) && !lies_in(file, shipped)) {
    throw UserError({file.string()}, "this link leads out of its content folder; put a copy here instead");
  }
  if (fs::is_other(file, unreadable)) throw UserError({file.string()}, "this is not an ordinary file");
}

}  // namespace

bool lies_in(const fs::path& path, const fs::path& folder) {
  std::error_code unreadable;
  const fs::path way =
      fs::weakly_canonical(fs::absolute(path), unreadable).lexically_relative(fs::canonical(folder, unreadable));
  return !way.empty() && *way.begin() != "..";
}

std::vector<fs::path> content_files(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const char* part : kParts) {
    try {
      if (fs::is_directory(folder / part)) {
        list_folder(folder / part, files);
      } else if (fs::exists(fs::symlink_status(folder / part))) {
        files.push_back(folder / part);
      }
    } catch (const fs::filesystem_error& error) {
      throw UserError({(folder / part).string()}, "cannot list this folder: " + error.code().message());
    }
  }
  return files;
}

void check_confined(const fs::path& folder, const fs::path& shipped) {
  for (const char* part : kParts) check_file(folder / part, folder, shipped);
  for (const fs::path& file : content_files(folder)) check_file(file, folder, shipped);
}

}  // namespace neonhold
