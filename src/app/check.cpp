#include "app/check.hpp"

#include <iostream>

#include "core/files.hpp"
#include "game/level.hpp"
#include "scores/names.hpp"
#include "tutorial/curriculum.hpp"

namespace neonhold {
namespace {

std::optional<std::string> fault_of(const Level& level, const std::string& name) {
  if (level.navigation.ground.roomy_nodes().empty()) return "it has no ground for enemies to spawn on";
  if (level.in_lava(level.arena.marker)) return "its marker is in the lava";
  if (level.arena.baked_ground && !stored_ground(level.arena, level.scenery)) {
    return "its baked navigation is stale; run `neonhold bake " + name + "`";
  }
  return std::nullopt;
}

}  // namespace

int run_check(const CheckOptions& options, const ContentFolders& folders) {
  ContentFolders all = folders;
  if (!options.folder.empty()) all.emplace_back(options.folder);
  const Content content = load_content(all);
  load_curriculum(content);
  const NameFilter names(content);
  int status = 0;
  for (const ArenaId arena : content.arenas.ids()) {
    const Level level(content, {arena});
    if (const auto fault = fault_of(level, content.arenas.name(arena))) {
      std::cerr << level.arena.file.string() << ": " << *fault << '\n';
      status = 1;
    }
  }
  if (status == 0) std::cout << "The content is sound.\n";
  return status;
}

int run_bake(const BakeOptions& options, const ContentFolders& folders) {
  Content content = load_content(folders);
  const ArenaId arena = content.arenas.get(options.arena);
  content.arenas[arena].baked_ground.reset();  // It may be damaged.
  const Level level(content, {arena});
  const std::filesystem::path file = std::filesystem::path(level.arena.file).replace_extension(".nav");
  write_file(file, encode_ground(bake_ground(level.scenery, level.arena.lava_radius)));
  std::cout << "Wrote " << file.string() << '\n';
  return 0;
}

}  // namespace neonhold
