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

/// Of two weapons in one slot, the one from the higher folder is at fault.
void check_slots(const ContentSources& sources, const Catalog<WeaponDef>& weapons) {
  std::vector<WeaponId> ids = weapons.ids();
  std::ranges::stable_sort(ids, {}, [&](WeaponId id) { return sources.layer_of("weapons", weapons.name(id)); });
  for (auto weapon = ids.begin(); weapon != ids.end(); ++weapon) {
    const auto owner = std::ranges::find(ids, weapons[*weapon].slot, [&](WeaponId id) { return weapons[id].slot; });
    if (owner == weapon || weapons[*weapon].slot == 0) continue;
    Fields::read_file(sources.file_of("weapons", weapons.name(*weapon)), [&](Fields& fields) {
      fields.fail("slot", "this slot is also " + weapons.name(*owner) + "'s; give it a slot of its own");
    });
  }
}

/// A weapon's held form is a prop of the same name.
void add_held_weapons(const ContentSources& sources, Content& content) {
  for (const WeaponId id : content.weapons.ids()) {
    WeaponDef& weapon = content.weapons[id];
    if (!weapon.held) continue;
    const std::string& name = content.weapons.name(id);
    if (content.props.find(name)) throw UserError({sources.file_of("props", name).string()}, "a weapon has this name");
    weapon.held->weapon = id;
    weapon.prop = content.props.add(name, *weapon.held);
  }
}

}  // namespace

Content load_content(std::span<const std::filesystem::path> overlays) {
  std::vector<std::filesystem::path> folders{std::filesystem::weakly_canonical(program_folder() / "content")};
  folders.append_range(overlays);
  const ContentSources sources(folders);

  Content content{std::move(folders)};  // Each kind refers only to those loaded before it.
  sources.read_merged("palette.toml", [&](Fields& fields) { read_palette(fields, content.palette); });
  load_models(sources, content.palette, content.models);
  load_sounds(sources, content.sounds, content.music);
  load_kind(sources, "weapons", content.weapons, read_weapon, content);
  check_slots(sources, content.weapons);
  load_kind(sources, "enemies", content.enemies, read_enemy, content);
  load_kind(sources, "variants", content.variants, read_variant, content);
  load_kind(sources, "props", content.props, read_prop, content);
  add_held_weapons(sources, content);
  load_kind(sources, "rigs", content.rigs, read_rig, content);
  load_kind(sources, "arenas", content.arenas, read_arena, content);
  load_kind(sources, "modes", content.modes, read_mode, content);
  load_kind(sources, "rounds", content.rounds, read_round, content);
  for (const RoundId round : content.rounds.ids()) {
    content.rounds[round].id = round;
    check_gates(content.rounds[round], arena_of(content.rounds[round], content), content);
  }
  return content;
}

}  // namespace neonhold
