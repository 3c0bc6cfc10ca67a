#include "game/game.hpp"

#include "game/combat/weapons.hpp"
#include "game/enemies/behaviours.hpp"
#include "game/foes/foes.hpp"
#include "game/orders.hpp"
#include "game/snapshot.hpp"
#include "game/world.hpp"

namespace neonhold {
namespace {

const Kernels& kernels_for(const Engine& engine) {
  const std::span<const Kernels> supported = supported_kernels();
  return supported[engine.kernels.value_or(engine.flock == FlockBackend::portable ? supported.size() - 1 : 0)];
}

void run_behaviours(World& world, Pack& pack) {
  if (pack.bodies.count() == 0) return;
  if (pack.def->charge) run_charges(world, pack);
  if (pack.def->gun) run_guns(world, pack);
  if (pack.def->fuse) run_fuses(world, pack);
  run_hazards(world, pack);
}

void use_arms(World& world, Rig& rig) {
  if (rig.frozen) return;
  (rig.holds_props() ? use_held_weapons : use_weapons)(world, rig);
  use_emp(world, rig);
}

void settle_swarm(World& world) {
  world.stats.ticks_alive = world.tick;
  end_wave_if_cleared(world);
  if (world.player().health <= 0) world.outcome = Outcome::lost;
}

}  // namespace

Game::Game(const Content& content, std::shared_ptr<const Level> level, const GameSetup& setup, const Engine& engine)
    : level_(std::move(level)),
      world_(std::make_unique<World>(content, *level_, setup.mode, content.modes[setup.mode], Random(setup.seed))),
      jobs_(std::make_unique<Jobs>(engine.threads)),
      kernels_(&kernels_for(engine)) {
  world_->stats.kills.resize(content.enemies.size());
  world_->damage_taken = setup.damage_taken;
  if (world_->mode.bastion) set_up_bastion(*world_, setup);
  add_rigs(*world_, setup);
  set_up_horde(*world_, engine);
  if (world_->bastion) {
    open_bastion(*world_, setup);
  } else if (setup.first_wave > 0) {
    start_wave(*world_, setup.first_wave);
  }
}

Game::~Game() = default;

void Game::step(const Command& command, const Command& second) {
  if (over()) return;
  if (witness_ != nullptr) witness_->commanded(command, second);
  World& world = *world_;
  ++world.tick;

  if (world.bastion) {
    command_bastion(world, {command, second});
  } else {
    move_rig(world, world.player(), command);
    spawn_wave(world);
  }
  move_horde(world, *jobs_, *kernels_);
  if (world.loose) {
    run_foes(world);
    step_loose(world);
  }
  for (Rig& rig : world.rigs) use_arms(world, rig);
  grow_pulses(world);
  fly_shots(world);
  for (Pack& pack : world.horde.packs) run_behaviours(world, pack);
  if (world.loose) bury_foes(world);
  (world.bastion ? settle_bastion : settle_swarm)(world);
}

EntityId Game::order(const Order& order) {
  if (witness_ != nullptr) witness_->ordered(order);
  world_->directed = true;
  return obey(*world_, order);
}

void Game::view(View& view) {
  peek(view);
  take_events(view.events);
}

void Game::peek(View& view, Seat seat) const {
  fill_view(*world_, std::min<std::size_t>(std::to_underlying(seat), world_->seats.size() - 1), view);
}

void Game::peek(PlayerView& player) const { show_player(*world_, world_->player(), player); }

void Game::take_events(std::vector<Event>& events) {
  events.clear();
  events.swap(world_->events);
  if (witness_ != nullptr) witness_->heard(events);
}

bool Game::over() const { return world_->outcome != Outcome::playing; }

Tick Game::tick() const { return world_->tick; }

std::uint64_t Game::hash() const { return state_hash(*world_); }

}  // namespace neonhold
