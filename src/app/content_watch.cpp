#include "app/content_watch.hpp"

#include "content/fields.hpp"
#include "content/folder.hpp"
#include "core/files.hpp"
#include "game/level.hpp"

namespace neonhold {
namespace fs = std::filesystem;
namespace {

constexpr std::chrono::milliseconds kPeriod{200};
constexpr std::chrono::milliseconds kSettling{50};  // For which changed files must stay as they are.

std::vector<fs::path> files_in(const fs::path& path) {
  std::error_code unreadable;
  if (!fs::is_directory(path, unreadable)) return {path};
  try {
    return content_files(path);
  } catch (const UserError&) {
    return {};  // Loading it will say why.
  }
}

std::vector<fs::path> folders_of(const std::vector<Mod>& mods, bool (*counts)(const Mod&)) {
  std::vector<fs::path> folders;
  for (const Mod& mod : mods) {
    if (counts(mod)) folders.push_back(mod.folder);
  }
  return folders;
}

void prepare_scene(Reading& reading, const ContentWatch::Scene& scene) {
  const Content& content = *reading.content;
  if (const auto arena = content.arenas.find(scene.arena)) reading.level = build_level(content, {*arena});
  if (scene.round_file.empty()) return;
  Fields::read_file(scene.round_file, [&](Fields& fields) { read_round(fields, reading.round.emplace(), content); });
  if (reading.level) check_gates(*reading.round, reading.round->arena.value_or(reading.level->layout.arena), content);
}

}  // namespace

ContentWatch::ContentWatch(ContentFolders given)
    : given_(std::move(given)), shipped_(fs::weakly_canonical(program_folder() / "content")) {
  std::error_code unwritable;
  fs::create_directories(mods_folder(), unwritable);  // So that a player finds it.
  const std::vector<Mod> mods = find_mods(given_);
  tried_ = look(mods, {});
  ready_ = read(mods, tried_, {});
  thread_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

void ContentWatch::show(Scene scene) {
  const std::scoped_lock lock(mutex_);
  scene_ = std::move(scene);
}

std::optional<Reading> ContentWatch::take() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(ready_, std::nullopt);
}

ContentWatch::Snapshot ContentWatch::look(const std::vector<Mod>& mods, const Scene& scene) const {
  Snapshot files;
  const auto stamp = [&](const fs::path& path) {
    std::error_code gone;
    Stamps& stamps = files[path].emplace();
    for (const fs::path& file : files_in(path))
      stamps[file] = {fs::last_write_time(file, gone), fs::file_size(file, gone)};
  };
  stamp(shipped_);
  for (const Mod& mod : mods) mod.on ? stamp(mod.folder) : files[mod.folder].reset();
  if (!scene.round_file.empty()) stamp(scene.round_file);
  return files;
}

/// Comparing listings, unlike the system's notices, sees a save by rename and a new folder alike, on any file system.
void ContentWatch::watch(const std::stop_token& stop) {
  Snapshot before = tried_;
  fs::path round_file;
  for (;;) {
    std::unique_lock lock(mutex_);
    stopped_.wait_for(lock, stop, before == tried_ ? kPeriod : kSettling, [] { return false; });
    if (stop.stop_requested()) return;
    if (ready_) continue;
    const Scene scene = scene_;
    lock.unlock();

    const std::vector<Mod> mods = find_mods(given_);
    const Snapshot files = look(mods, scene);
    if (const fs::path last = std::exchange(round_file, scene.round_file); last != round_file) {
      for (Snapshot* known : {&tried_, &loaded_}) {  // Starting or leaving a loose round is no change.
        known->erase(last);
        if (!round_file.empty()) (*known)[round_file] = files.at(round_file);
      }
    }
    if (std::exchange(before, files) != files || files == tried_) continue;
    tried_ = files;
    Reading reading;
    try {
      reading = read(mods, files, scene);
    } catch (const std::exception& error) {
      reading.fault = without_folders(error.what(), mods);
    }
    lock.lock();
    ready_ = std::move(reading);
  }
}

Reading ContentWatch::read(std::vector<Mod> mods, const Snapshot& files, const Scene& scene) {
  // A mod that an edit breaks runs on as it was. One that breaks as another comes or goes is left out.
  const std::vector<fs::path> chosen = folders_of(mods, [](const Mod& mod) { return mod.on; });
  std::vector<fs::path> running;
  if (chosen == chosen_) running.assign_range(loaded_ | std::views::keys);
  Reading reading{.content = load_with_mods(mods, running)};
  reading.ranked = has_shipped_rules(*reading.content);

  Snapshot used = files;
  for (const fs::path& folder : folders_of(mods, [](const Mod& mod) { return !mod.loaded(); })) used.erase(folder);
  used == loaded_ ? reading.content.reset() : prepare_scene(reading, scene);
  loaded_ = std::move(used);
  chosen_ = chosen;
  reading.mods = std::move(mods);
  return reading;
}

}  // namespace neonhold
