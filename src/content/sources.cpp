#include "content/sources.hpp"

#include <algorithm>
#include <set>

#include "content/folder.hpp"

namespace neonhold {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kMaxFilesOfAKind = 1000;
constexpr std::size_t kMaxBases = 16;

}  // namespace

ContentSources::ContentSources(std::vector<fs::path> folders) : folders_(std::move(folders)) {
  for (const fs::path& folder : folders_) {
    if (!fs::is_directory(folder)) throw UserError({folder.string()}, "there is no such content folder");
    if (folder != folders_.front()) check_confined(folder, folders_.front());
  }
  std::ranges::reverse(folders_);
}

std::vector<std::string> ContentSources::names(std::string_view kind) const {
  std::set<std::string> found;
  for (const fs::path& folder : folders_) {
    if (!fs::is_directory(folder / kind)) continue;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / kind)) {
      const fs::path& file = entry.path();
      const std::string name = file.stem().string();
      // Editors and macOS leave hidden files beside the real ones.
      if (file.extension() == ".toml" && !name.starts_with('.')) found.insert(name);
      if (found.size() > kMaxFilesOfAKind) throw UserError({(folder / kind).string()}, "over the limit of 1000 files");
    }
  }
  std::vector<std::string> sorted(found.begin(), found.end());
  for (const std::string& name : sorted) {
    const std::string& first = sorted[*find_name(sorted, name)];
    if (first != name) {
      throw UserError({file_of(kind, first).string()}, "its name differs only in letter case from " + name + ".toml");
    }
  }
  return sorted;
}

std::optional<fs::path> ContentSources::find(const fs::path& relative) const {
  for (const fs::path& folder : folders_) {
    if (fs::exists(fs::symlink_status(folder / relative))) return folder / relative;
  }
  return std::nullopt;
}

fs::path ContentSources::file_of(std::string_view kind, const std::string& name) const {
  return find(fs::path(kind) / (name + ".toml")).value();
}

std::ptrdiff_t ContentSources::layer_of(std::string_view kind, const std::string& name) const {
  const fs::path file = file_of(kind, name);
  const auto holds_it = [&](const fs::path& folder) { return folder / kind / file.filename() == file; };
  return folders_.end() - std::ranges::find_if(folders_, holds_it) - 1;
}

void ContentSources::read(std::string_view kind, const std::string& name, const Fields::Reader& reader) const {
  std::vector<fs::path> chain{file_of(kind, name)};
  for (std::size_t i = 0; i < chain.size(); ++i) {
    Fields::peek_file(fs::path(chain[i]), "inherits", [&](Fields& fields) {
      const std::vector<std::string> known = names(kind);
      const fs::path base = file_of(kind, known[*fields.choice("inherits", known)]);
      if (std::ranges::contains(chain, base)) fields.fail("inherits", "this definition inherits from itself");
      if (chain.size() > kMaxBases) fields.fail("inherits", "over the limit of 16 files that inherit one from another");
      chain.push_back(base);
    });
  }
  const auto read_with_base = [&](Fields& fields) {
    std::string base;
    fields.read("inherits", base);
    reader(fields);
  };
  Fields::read_file(chain.front(), read_with_base, std::span(chain).subspan(1));
}

void ContentSources::read_merged(std::string_view file, const Fields::Reader& reader) const {
  std::vector<fs::path> copies;
  for (const fs::path& folder : folders_) {
    if (fs::exists(folder / file) || folder == folders_.back()) copies.push_back(folder / file);
  }
  Fields::read_file(copies.front(), reader, std::span(copies).subspan(1));
}

}  // namespace neonhold
