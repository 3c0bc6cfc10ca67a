#include "replay/mend.hpp"

#include "content/content.hpp"

namespace neonhold::replay {
namespace {

constexpr std::size_t kMaxWeapons = 32;
constexpr std::size_t kMaxEmps = 16;

/// The one of that name, if it is still of the same sort.
ModeId mode_for(const View& view, const std::string& name, const Content& content) {
  const std::optional<ModeId> own = content.modes.find(name);
  if (own && content.modes[*own].bastion.has_value() == view.bastion.has_value()) return *own;
  return content.modes.get(view.bastion ? "bastion" : "swarm");
}

void mend_rig(PlayerView& player, std::vector<HandView>& hands, const Content& content) {
  player.weapons.resize(std::min(player.weapons.size(), kMaxWeapons));
  if (!std::ranges::contains(player.weapons, player.weapon, &WeaponView::def))
    player.weapons.push_back({player.weapon});
  for (WeaponView& weapon : player.weapons)
    weapon.pool = std::clamp<float>(weapon.pool, 0, content.weapons[weapon.def].pool);
  player.health = std::clamp(player.health, 0.0F, content.rigs[player.def].health);
  player.emp_charges = std::min(player.emp_charges, content.rigs[player.def].emp.charges);
  if (hands.size() != 2) hands.clear();
}

void mend_enemy(EnemyView& enemy, const EnemyDef& def) {
  const bool burns = enemy.state == EnemyState::lit || enemy.state == EnemyState::dying;
  const bool warns = enemy.state == EnemyState::warn;
  if ((burns && !def.fuse) || (warns && !def.gun && !def.charge)) enemy.state = EnemyState::advance;
}

void mend_foe(FoeView& foe, const Content& content) {
  const EnemyDef& def = content.enemies[foe.def];
  const std::optional<ShieldsDef>& shields = def.foe->shields;
  if (foe.shields > 0) foe.shields = shields ? std::clamp<int>(foe.shields, shields->least, shields->most) : 0;
  if (!def.foe->fencing) foe.sword.reset();
  const bool lies = foe.state == EnemyState::dead || !foe.limbs.empty();
  const std::size_t parts = lies ? content.models[def.model].parts.size() : 0;
  foe.limbs.resize(parts, foe.limbs.empty() ? foe.pose : foe.limbs.front());
  foe.previous_limbs.resize(parts, foe.previous_limbs.empty() ? foe.previous : foe.previous_limbs.front());
}

}  // namespace

void mend(View& view, const std::string& mode, ArenaId arena, const Content& content) {
  const std::optional<Stronghold>& stronghold = content.arenas[arena].stronghold;
  if (!stronghold) view.bastion.reset();
  view.mode = mode_for(view, mode, content);
  mend_rig(view.player, view.hands, content);
  if (view.bastion) {
    mend_rig(view.bastion->other.player, view.bastion->other.hands, content);
    std::erase_if(view.bastion->waves, [&](const WaveView& wave) { return wave.gate >= stronghold->gates.size(); });
  }
  view.emps.resize(std::min(view.emps.size(), kMaxEmps));
  std::ranges::stable_sort(view.enemies, {}, &EnemyView::def);
  for (EnemyView& enemy : view.enemies) mend_enemy(enemy, content.enemies[enemy.def]);
  std::erase_if(view.foes, [&](const FoeView& foe) { return !content.enemies[foe.def].foe; });
  for (FoeView& foe : view.foes) mend_foe(foe, content);
}

}  // namespace neonhold::replay
