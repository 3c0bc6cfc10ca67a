#include "game/combat/weapons.hpp"
#include "game/foes/foes.hpp"
#include "game/modes/score.hpp"
#include "game/snapshot.hpp"

namespace neonhold {
namespace {

void show_weapons(const World& world, const Rig& rig, PlayerView& view) {
  for (const Weapon& weapon : rig.weapons) view.weapons.push_back(view_of(world, weapon));
  const Weapon& in_hand = rig.weapons[rig.in_hand];
  const std::optional<BulletDef>& bullet = world.content.weapons[in_hand.def].bullet;
  view.weapon = in_hand.def;
  view.guarding = rig.guarding;
  view.spread = bullet ? bullet->spread + in_hand.extra_spread : 0;
}

void show_emp(const World& world, const Rig& rig, PlayerView& view) {
  view.emp_charges = emp_charges(rig);
  view.emp_progress = static_cast<float>(rig.emp.charge / rig.def->emp.damage_per_charge - view.emp_charges);
  view.emp_cooldown = static_cast<float>(to_seconds(std::max(rig.emp.ready_at - world.tick, 0)));
}

std::uint8_t alarm_of(const EnemyDef& def, const Enemy& enemy, Tick tick) {
  float seconds = 0;
  if (enemy.state == EnemyState::warn) seconds = def.gun ? def.gun->warning : def.charge->warning;
  if (enemy.state == EnemyState::lit || enemy.state == EnemyState::dying) seconds = def.fuse->seconds;
  if (seconds == 0) return 0;
  return static_cast<std::uint8_t>(255 *
                                   std::min(static_cast<float>(tick - enemy.since) * kTickSeconds / seconds, 1.0F));
}

EnemyView* show_pack(const Pack& pack, Tick tick, EnemyView* view) {
  for (Slot slot = 0; slot < pack.bodies.size(); ++slot) {
    if (pack.bodies.id[slot] == 0) continue;
    const Enemy& enemy = pack.enemies[slot];
    view->id = pack.bodies.id[slot];
    view->def = pack.kind;
    view->state = enemy.state;
    view->alarm = enemy.state == EnemyState::advance ? 0 : alarm_of(*pack.def, enemy, tick);
    view->position = pack.bodies.position[slot];
    view->velocity = pack.bodies.velocity[slot];
    view->lean = pack.flock ? pack.flock->lean(slot) : pack.def->gun ? enemy.aim : Vec3(0);
    view->travelled = pack.crowd ? pack.crowd->travelled(slot) : 0;
    view->hurt_at = enemy.hurt_at;
    view->health = enemy.health;
    ++view;
  }
  return view;
}

void show_horde(const World& world, std::vector<EnemyView>& views) {
  std::size_t count = 0;
  for (const Pack& pack : world.horde.packs) count += pack.bodies.count();
  views.resize(count);
  EnemyView* next = views.data();
  for (const Pack& pack : world.horde.packs) next = show_pack(pack, world.tick, next);
}

void show_waves(const World& world, View& view) {
  view.wave = world.waves.number;
  view.enemies_left = still_to_spawn(world);
  for (const Pack& pack : world.horde.packs) view.enemies_left += pack.living();
  view.enemies_marked = view.wave > 0 && view.enemies_left <= world.mode.marked;
  view.next_wave_in =
      world.waves.next_at.transform([&](Tick at) { return static_cast<float>(to_seconds(at - world.tick)); });
}

}  // namespace

void show_player(const World& world, const Rig& rig, PlayerView& view) {
  view.id = rig.id;
  view.def = rig.def_id;
  view.feet = rig.mover.feet;
  view.eye = rig.eye_position();
  view.previous_eye = rig.previous_eye;
  view.velocity = rig.mover.true_velocity();
  view.yaw = rig.command.yaw();
  view.pitch = rig.command.pitch();
  view.head = rig.head_tracked() ? std::optional(rig.command.head.pose.unpack().rotation) : std::nullopt;
  view.grounded = rig.mover.grounded;
  view.health = rig.health;
  view.tracked = rig.has_hands;
  view.swimming = rig.swimming;
  view.climbing = false;
  view.weapons.clear();
  (rig.holds_props() ? show_held : show_weapons)(world, rig, view);
  show_emp(world, rig, view);
  show_roaming(world, rig, view);
}

void fill_view(const World& world, std::size_t seat, View& view) {
  const Rig& rig = world.rigs[world.seats[seat]];
  view.tick = world.tick;
  view.mode = world.mode_id;
  view.outcome = world.outcome;
  show_player(world, rig, view.player);
  show_horde(world, view.enemies);
  world.shots.show(view.shots);
  view.emps.clear();
  for (const Pulse& pulse : world.pulses) {
    view.emps.push_back({pulse.centre, pulse.def->radius * pulse.progress(), pulse.progress()});
  }
  show_hands(world, rig, view.hands);
  show_loose(world, view);
  show_foes(world, view);
  show_waves(world, view);
  if (world.bastion) {
    show_bastion(world, seat, view);
  } else {
    view.bastion.reset();
  }
  view.directed = world.directed;
  view.stats = world.stats;
  view.score = score_of(world.stats, world.mode, world.content);
}

}  // namespace neonhold
