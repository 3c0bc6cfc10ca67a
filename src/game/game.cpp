#include "game/game.hpp"

#include "game/combat/weapons.hpp"
#include "game/enemies/behaviours.hpp"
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

}  // namespace

Game::Game(const Content& content, std::shared_ptr<const Level> level, const GameSetup& setup, const Engine& engine)
    : level_(std::move(level)),
      world_(std::make_unique<World>(content, *level_, setup.mode, content.modes[setup.mode], Random(setup.seed))),
      jobs_(std::make_unique<Jobs>(engine.threads)),
      kernels_(&kernels_for(engine)) {
  world_->stats.kills.resize(content.enemies.size());
  add_rig(*world_, setup.player);
  set_up_horde(*world_, engine);
  if (setup.first_wave > 0) start_wave(*world_, setup.first_wave);
}

Game::~Game() = default;

void Game::step(const Command& command, const Command& second) {
  if (over()) return;
  if (witness_ != nullptr) witness_->commanded(command, second);
  World& world = *world_;
  world.stats.ticks_alive = ++world.tick;

  for (Rig& rig : world.rigs) move_rig(world, rig, command);
  spawn_wave(world);
  move_horde(world, *jobs_, *kernels_);
  if (world.loose) step_loose(world);
  for (Rig& rig : world.rigs) {
    use_weapons(world, rig);
    use_emp(world, rig);
  }
  grow_pulses(world);
  fly_shots(world);
  for (Pack& pack : world.horde.packs) run_behaviours(world, pack);
  end_wave_if_cleared(world);

  if (std::ranges::all_of(world.rigs, [](const Rig& rig) { return rig.health <= 0; })) world.outcome = Outcome::lost;
}

EntityId Game::order(const Order& given) {
  if (witness_ != nullptr) witness_->ordered(given);
  if (given.kind != Order::Kind::spawn) return kNoEntity;
  const SpawnOrder& order = given.spawn;
  if (order.enemy) return spawn_enemy(*world_, order).id;
  if (order.prop) return spawn_prop(*world_, order);
  const EnemyId gunner = first_gunner(world_->content).value();
  const Vec3 straight = order.pose.forward() * world_->content.enemies[gunner].gun->shot_speed;
  return fire_enemy_shot(*world_, {gunner}, order.pose.position, order.velocity.value_or(straight));
}

void Game::view(View& view) {
  peek(view);
  take_events(view.events);
}

void Game::peek(View& view, Seat /*seat*/) const { fill_view(*world_, view); }

void Game::peek(PlayerView& player) const { show_player(*world_, world_->rigs.front(), player); }

void Game::take_events(std::vector<Event>& events) {
  events.clear();
  events.swap(world_->events);
  if (witness_ != nullptr) witness_->heard(events);
}

bool Game::over() const { return world_->outcome != Outcome::playing; }

Tick Game::tick() const { return world_->tick; }

std::uint64_t Game::hash() const { return state_hash(*world_); }

}  // namespace neonhold
