#include "core/error.hpp"
#include "game/combat/damage.hpp"
#include "game/snapshot.hpp"

namespace neonhold {
namespace {

float seconds_until(const World& world, Tick tick) {
  return static_cast<float>(to_seconds(std::max(tick - world.tick, 0)));
}

bool pressed(const Command& command, const Command& before, Button button) {
  return command.held(button) && !before.held(button);
}

void finish(World& world, Outcome outcome) {
  world.outcome = outcome;
  stop_round(world);
}

}  // namespace

void set_up_bastion(World& world, const GameSetup& setup) {
  const ArenaId arena = world.level.layout.arena;
  if (!world.level.arena.stronghold) {
    throw UserError("the arena " + world.content.arenas.name(arena) +
                    " has no [bastion], so it has no crystal to defend");
  }
  if (setup.round) check_gates(*setup.round, arena, world.content);
  const BastionDef& def = *world.mode.bastion;
  world.bastion = {.crystal = {world.level.arena.stronghold->crystal, def.crystal_height, def.crystal_radius},
                   .round = setup.round};
  world.stats.crystal = def.crystal_health;
}

void open_bastion(World& world, const GameSetup& setup) {
  furnish_stronghold(world);
  change_shifts(world);
  if (!setup.round_waits) start_round(world);
  advance_round(world);
}

void command_bastion(World& world, const std::array<Command, 2>& commands) {
  Bastion& bastion = *world.bastion;
  bool toggles = false;
  for (std::size_t seat = 0; seat < world.seats.size(); ++seat) {
    Command command = commands[seat];
    const Command before = std::exchange(bastion.last_commands[seat], command);
    toggles |= pressed(command, before, Button::round);
    const bool swapped = pressed(command, before, Button::swap) && try_swap(world);
    Rig& rig = world.rigs[world.seats[seat]];
    if (rig.frozen) continue;
    if (swapped) command.set_look(rig.command.yaw(), rig.command.pitch());  // This one was aimed for the other rig.
    rig.command.buttons = before.buttons;
    move_rig(world, rig, command);
    toggles |= presses_console(world, rig);
  }
  if (toggles) (bastion.run ? stop_round : start_round)(world);
}

void settle_bastion(World& world) {
  const Bastion& bastion = *world.bastion;
  if (bastion.run || !bastion.round) {
    world.stats.ticks_alive = world.tick - (bastion.run ? bastion.run->started_at : 0);
  }
  const bool both_down = std::ranges::all_of(world.rigs, [](const Rig& rig) { return rig.health <= 0; });
  if (both_down || world.stats.crystal <= 0) return finish(world, Outcome::lost);
  change_shifts(world);
  advance_round(world);
  if (round_is_cleared(world)) finish(world, Outcome::won);
}

void hurt_crystal(World& world, const Blow& blow) {
  const float taken = take_health(world.stats.crystal, blow.damage * world.mode.enemy_damage * world.damage_taken);
  if (taken <= 0) return;
  world.bastion->crystal_hurt_at = world.tick;
  world.emit({.kind = EventKind::crystal_hurt,
              .id = kCrystalEntity,
              .at = blow.at,
              .direction = blow.direction,
              .amount = taken,
              .cause = blow.cause});
}

void show_bastion(const World& world, std::size_t seat, View& view) {
  const Bastion& bastion = *world.bastion;
  const auto left = [&](Tick tick) { return seconds_until(world, tick); };
  const Rig& own = world.rigs[world.seats[seat]];
  const Rig& other = world.rigs[1 - world.seats[seat]];
  BastionView& shown = view.bastion ? *view.bastion : view.bastion.emplace();
  shown.crystal = world.stats.crystal;
  shown.crystal_hurt_at = bastion.crystal_hurt_at;
  show_player(world, other, shown.other.player);
  show_hands(world, other, shown.other.hands);
  shown.other.frozen = other.frozen;
  shown.other.returns_in = other.returns_at.transform(left);
  shown.returns_in = own.returns_at.transform(left);
  shown.swap_in = left(bastion.swapped_at + to_ticks(world.mode.bastion->swap_cooldown));
  shown.at_console = is_at_console(world, own);
  show_round(world, view);
}

void hash_bastion(const World& world, Hasher& hasher) {
  const Bastion& bastion = *world.bastion;
  hasher.add(world.seats, world.stats.crystal, world.stats.ticks_alive, bastion.swapped_at, bastion.run.has_value());
  for (const Rig& rig : world.rigs) hasher.add(rig.frozen, rig.returns_at.value_or(0));
  if (!bastion.run) return;
  hasher.add(bastion.run->started_at, bastion.run->begun);
  for (const RunningWave& wave : bastion.run->waves) hasher.add(wave.index, wave.began, wave.spawned);
}

}  // namespace neonhold
