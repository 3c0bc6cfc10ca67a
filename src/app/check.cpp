#include "app/check.hpp"

#include <format>
#include <iostream>

#include "content/gltf/blueprint.hpp"
#include "core/files.hpp"
#include "inspect/map.hpp"
#include "scores/names.hpp"
#include "tutorial/curriculum.hpp"

namespace neonhold {
namespace {

std::string text_of(Vec3 point) {
  point = glm::round(point * 10.0F) / 10.0F + 0.0F;  // Adding zero turns -0 into 0.
  return std::format("[{}, {}, {}]", point.x, point.y, point.z);
}

/// In the game's axes, and in Blender's too if the arena came from there.
std::string place_of(Vec3 at, const inspect::Site& site) {
  const std::optional<ModelId> model = site.level.arena.model;
  const Blueprint* blueprint = model ? site.content.models[*model].blueprint.get() : nullptr;
  if (blueprint == nullptr) return text_of(at);
  return std::format("{} (in Blender {} of {})", text_of(at), text_of({at.x, -at.z, at.y - blueprint->lift}),
                     blueprint->file.filename().string());
}

/// Returns whether there was anything to say.
bool report(const inspect::Site& site, const inspect::Findings& findings) {
  const ArenaDef& arena = site.level.arena;
  for (std::size_t i = 0; i < findings.size(); ++i) {
    std::cerr << std::format("{}: #{} at {}: {}\n", arena.file.string(), i + 1, place_of(findings[i].at, site),
                             findings[i].problem);
  }
  const bool stale = arena.baked_ground && !stored_ground(arena, site.level.scenery);
  if (stale) {
    std::cerr << std::format("{}: its baked navigation is stale; run `neonhold bake {}`\n", arena.file.string(),
                             site.content.arenas.name(site.level.layout.arena));
  }
  return stale || !findings.empty();
}

/// Those of the topmost folder come first.
std::vector<ArenaId> arenas_to_check(const Content& content, const std::string& only) {
  if (!only.empty()) return {content.arenas.get(only)};
  std::vector<ArenaId> arenas = content.arenas.ids();
  std::ranges::stable_partition(arenas, [&](ArenaId arena) {
    return content.arenas[arena].file.parent_path() == content.folders.back() / "arenas";
  });
  return arenas;
}

}  // namespace

int run_check(const CheckOptions& options, const ContentFolders& folders) {
  check_output(options.png);
  ContentFolders all = folders;
  if (!options.folder.empty()) all.emplace_back(options.folder);
  const Content content = load_content(all);
  load_curriculum(content);
  const NameFilter names(content);
  int status = 0;
  std::string drawn;
  for (const ArenaId arena : arenas_to_check(content, options.arena)) {
    const inspect::Site site(content, arena);
    const inspect::Findings findings = inspect::find_faults(site);
    if (!options.png.empty() && (drawn.empty() || (status == 0 && !findings.empty()))) {
      inspect::draw_map(site, findings, options.png);
      drawn = content.arenas.name(arena);
    }
    if (report(site, findings)) status = 1;
  }
  if (!drawn.empty()) std::cout << "Drew " << drawn << " in " << options.png << '\n';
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
