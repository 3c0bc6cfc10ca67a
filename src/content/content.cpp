#include "content/content.hpp"

#include "content/recipe/recipe.hpp"
#include "content/sources.hpp"
#include "core/files.hpp"

namespace neonhold {
namespace {

template <class Def, class Reader>
void load_kind(const ContentSources& sources, std::string_view kind, Catalog<Def>& catalog, const Reader& reader,
               const Content& content) {
  sources.list(kind, catalog);
  sources.read_each(kind, catalog, [&](Fields& fields, Def& def) { reader(fields, def, content); });
}

}  // namespace

Content load_content(std::span<const std::filesystem::path> overlays) {
  std::vector<std::filesystem::path> folders{std::filesystem::weakly_canonical(program_folder() / "content")};
  folders.append_range(overlays);
  const ContentSources sources(std::move(folders));

  Content content;  // Each kind refers only to those loaded before it.
  sources.read_merged("palette.toml", [&](Fields& fields) { read_palette(fields, content.palette); });
  load_models(sources, content.palette, content.models);
  load_sounds(sources, content.sounds, content.music);
  load_kind(sources, "weapons", content.weapons, read_weapon, content);
  load_kind(sources, "enemies", content.enemies, read_enemy, content);
  load_kind(sources, "rigs", content.rigs, read_rig, content);
  load_kind(sources, "arenas", content.arenas, read_arena, content);
  load_kind(sources, "modes", content.modes, read_mode, content);
  return content;
}

}  // namespace neonhold
