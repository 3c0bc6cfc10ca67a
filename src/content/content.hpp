#pragma once

#include <filesystem>
#include <span>

#include "content/arena.hpp"
#include "content/catalog.hpp"
#include "content/enemy.hpp"
#include "content/mode.hpp"
#include "content/model.hpp"
#include "content/palette.hpp"
#include "content/prop.hpp"
#include "content/rig.hpp"
#include "content/round.hpp"
#include "content/sound.hpp"
#include "content/weapon.hpp"

namespace neonhold {

/// Every definition, checked and never changed again.
struct Content {
  std::vector<std::filesystem::path> folders;  // The shipped one, then each that is laid over it.
  Catalog<Material> palette;
  Catalog<Model> models;
  Catalog<SoundDef> sounds;
  MusicDef music;
  Catalog<WeaponDef> weapons;
  Catalog<EnemyDef> enemies;
  Catalog<VariantDef> variants;
  Catalog<PropDef> props;
  Catalog<RigDef> rigs;
  Catalog<ArenaDef> arenas;
  Catalog<ModeDef> modes;
  Catalog<RoundDef> rounds;
};

/// Loads the shipped content with `overlays` laid over it, in order. Throws UserError.
Content load_content(std::span<const std::filesystem::path> overlays = {});

}  // namespace neonhold
