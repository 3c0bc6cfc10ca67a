#include "app/mods.hpp"

#include <format>
#include <ranges>
#include <set>

#include "content/folder.hpp"
#include "content/sources.hpp"
#include "core/files.hpp"
#include "nav/ground_bake.hpp"
#include "replay/ranked.hpp"
#include "scores/names.hpp"
#include "settings/user_files.hpp"

namespace neonhold {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kMaxMods = 64;
constexpr const char* kOwnRounds = "edited-rounds";
constexpr std::array kArchives{".zip", ".gz", ".tgz", ".xz", ".zst", ".tar", ".7z", ".rar"};
constexpr std::array kListedKinds{"modes", "rounds", "arenas", "weapons", "enemies",  "variants",
                                  "rigs",  "props",  "models", "sounds",  "tutorials"};

/// A mod is off while this file exists.
fs::path off_mark(const std::string& name) { return state_folder() / "mods-off" / name; }

std::set<fs::path> installed_paths() {
  std::set<fs::path> paths;
  std::error_code unreadable;
  for (fs::directory_iterator entry(mods_folder(), unreadable); entry != std::default_sentinel;
       entry.increment(unreadable)) {
    const fs::path& path = entry->path();
    if (path.filename().string().starts_with('.')) continue;
    if (entry->is_directory(unreadable) || std::ranges::contains(kArchives, path.extension())) paths.insert(path);
  }
  return paths;
}

/// What cannot be a mod at all, and would else be passed over in silence.
void check_shape(const Mod& mod, std::size_t index) {
  const Place place{mod.folder.string()};
  if (index >= kMaxMods) throw UserError(place, std::format("over the limit of {} mods", kMaxMods));
  if (!fs::is_directory(mod.folder)) throw UserError(place, "unpack this archive: a mod is a folder");
  if (content_files(mod.folder).empty()) {
    throw UserError(place, "it holds no content; folders such as weapons must lie directly in it");
  }
}

/// Also reads what the game would else come to later.
Content load_whole(std::span<const Mod* const> mods) {
  const ContentFolders folders(std::from_range, mods | std::views::transform(&Mod::folder));
  Content content = load_content(folders);
  if (mods.empty()) return content;
  const NameFilter names(content);
  for (const ArenaId arena : content.arenas.ids()) {
    const auto& baked = content.arenas[arena].baked_ground;
    if (baked && !lies_in(*baked, content.folders.front())) {
      decode_ground(read_file(*baked, kMaxFileBytes), {baked->string()});
    }
  }
  return content;
}

/// For an error in a file of another's: the first mod with which the content no longer loads.
Mod* first_to_break(const std::vector<Mod*>& mods) {
  std::vector<const Mod*> tried(std::from_range, mods | std::views::filter(&Mod::given));
  const auto loads = [&] {
    try {
      load_whole(tried);
      return true;
    } catch (const UserError&) {
      return false;
    }
  };
  if (tried.size() == mods.size() || !loads()) return nullptr;
  for (const auto [index, mod] : std::views::enumerate(mods)) {
    if (mod->given) break;
    tried.insert(tried.begin() + index, mod);
    if (!loads()) return mod;
  }
  return nullptr;
}

Mod* blame(const std::vector<Mod*>& mods, std::string_view error) {
  for (Mod* mod : mods) {
    if (!mod->given && error.starts_with((mod->folder / "").string())) return mod;
  }
  return first_to_break(mods);
}

void list_holdings(Mod& mod) {
  const ContentSources sources({mod.folder});
  for (const char* kind : kListedKinds) {
    if (auto names = sources.names(kind); !names.empty()) mod.holds.emplace_back(kind, std::move(names));
  }
}

std::vector<Mod*> loadable(std::vector<Mod>& mods) {
  std::vector<Mod*> sound;
  for (const auto [index, mod] : std::views::enumerate(mods)) {
    try {
      if (mod.on && !mod.given) check_shape(mod, index);
      if (mod.on) sound.push_back(&mod);
    } catch (const UserError& error) {
      mod.fault = without_folders(error.what(), mods);
    }
  }
  return sound;
}

}  // namespace

fs::path mods_folder() { return data_folder() / "mods"; }

std::vector<Mod> find_mods(const ContentFolders& given) {
  std::vector<Mod> mods;
  std::error_code unreadable;
  for (const fs::path& path : installed_paths()) {
    const auto is_it = [&](const fs::path& folder) { return fs::equivalent(folder, path, unreadable); };
    const std::string name = path.filename().string();
    if (std::ranges::none_of(given, is_it))
      mods.push_back({name, path, false, !fs::exists(off_mark(name), unreadable)});
  }
  for (const fs::path& folder : given) {
    const fs::path whole = (fs::absolute(folder) / "").lexically_normal().parent_path();
    mods.push_back({whole.filename().string(), whole, true});
  }
  return mods;
}

void turn_mods(const std::vector<std::string>& names, bool on) {
  for (const std::string& name : names) {
    std::error_code error;
    on ? void(fs::remove(off_mark(name), error)) : write_file_atomically(off_mark(name), "");
    if (error) throw UserError({off_mark(name).string()}, "cannot remove this file: " + error.message());
  }
}

Content load_with_mods(std::vector<Mod>& mods, std::span<const fs::path> needed) {
  for (std::vector<Mod*> sound = loadable(mods);;) {
    try {
      Content content = load_whole(sound);
      for (Mod* mod : sound) list_holdings(*mod);
      return content;
    } catch (const UserError& error) {
      Mod* broken = blame(sound, error.what());
      if (broken == nullptr || std::ranges::contains(needed, broken->folder)) throw;
      broken->fault = without_folders(error.what(), mods);
      std::erase(sound, broken);
    }
  }
}

bool has_shipped_rules(const Content& content) {
  return content.folders.size() == 1 || content_hash(content) == content_hash({{content.folders.front()}});
}

std::string without_folders(const std::string& error, std::span<const Mod> mods) {
  for (const Mod& mod : mods) {
    const std::string folder = mod.folder.string();
    if (error.starts_with(folder + "/") || error.starts_with(folder + ":"))
      return mod.name + error.substr(folder.size());
  }
  const std::string shipped = fs::weakly_canonical(program_folder() / "content").string();
  return error.starts_with(shipped + "/") ? "content" + error.substr(shipped.size()) : error;
}

void save_draft(RoundDraft& draft, const Content& content) {
  if (read_file(draft.file, kMaxFileBytes) != draft.text) {
    throw UserError({draft.file.string()}, "this file has changed since it was opened here. Revert opens it again");
  }
  const bool shipped = lies_in(draft.file, content.folders.front());
  const fs::path target = shipped ? mods_folder() / kOwnRounds / "rounds" / draft.file.filename() : draft.file;
  if (shipped && fs::exists(fs::symlink_status(target))) {
    throw UserError({target.string()}, "you have edited this round before. Turn that mod on, or remove this file");
  }
  const std::string text = draft.rewritten();
  write_file_atomically(target, text);
  draft.mark_saved(target, text);
  if (shipped) turn_mods({kOwnRounds}, true);
}

}  // namespace neonhold
