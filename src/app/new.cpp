#include <print>

#include "app/authoring.hpp"
#include "app/mods.hpp"
#include "content/fields.hpp"
#include "core/files.hpp"

namespace neonhold {
namespace fs = std::filesystem;
namespace {

/// Relative to it.
std::vector<fs::path> files_of(const fs::path& starter) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(starter)) {
    if (entry.is_regular_file()) files.push_back(entry.path().lexically_relative(starter));
  }
  return files;
}

void check_free(const fs::path& folder, const fs::path& file) {
  std::error_code unreadable;
  for (const fs::path& way : {folder, (folder / file).parent_path()}) {
    if (fs::exists(fs::symlink_status(way, unreadable)) && !fs::is_directory(way, unreadable)) {
      throw UserError({way.string()}, "this is not a folder; nothing was written");
    }
  }
  if (fs::exists(fs::symlink_status(folder / file, unreadable))) {
    throw UserError({(folder / file).string()}, "this file already exists; nothing was written");
  }
}

/// As one word for a shell.
std::string as_word(const std::string& text) {
  if (text.find_first_of(" \t\"'$&;()<>|*?#`\\!") == std::string::npos) return text;
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

}  // namespace

int run_new(const NewOptions& options, const ContentFolders& /*folders*/) {
  if (options.folder.empty()) throw UserError("new needs the name of a folder");
  const fs::path starter = program_folder() / "content/starter";
  const fs::path folder = options.folder;
  const std::vector<fs::path> files = files_of(starter);
  for (const fs::path& file : files) check_free(folder, file);
  for (const fs::path& file : files) {
    std::error_code error;
    fs::create_directories((folder / file).parent_path(), error);
    if (error) throw UserError({folder.string()}, "cannot make this folder: " + error.message());
    write_file(folder / file, read_file(starter / file, kMaxFileBytes));  // A copy would keep a read-only mode.
  }
  std::println("Wrote {} files. Start with {}.", files.size(), (folder / "README.txt").string());
  std::println("Play it:    neonhold --content {} play outbreak", as_word(options.folder));
  std::println("Install it: move the folder into {}", mods_folder().string());
  return 0;
}

}  // namespace neonhold
