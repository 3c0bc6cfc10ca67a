#include "app/session.hpp"

#include <future>

#include "content/content.hpp"
#include "core/random.hpp"
#include "game/level.hpp"
#include "playtest/scenario.hpp"

namespace neonhold {
namespace {

constexpr int kBackdropFlock = 240;
constexpr float kBackdropRadius = 14;  // m, of the cloud that it starts as, above the player.
constexpr double kLureTurn = 65;       // Degrees a second, which at a run circles the arena's middle from this start.
constexpr Vec3 kLureStart{0, 0, 6};

}  // namespace

Session::Session(const gpu::Device& device, const Content& content, const RunOptions& options)
    : device_(device), content_(content), options_(options) {}

void Session::start_run(ModeId mode, Quality quality) {
  ++runs_;
  seed_ = options_.seed.value_or(fresh_seed());
  start({.mode = mode, .seed = seed_, .first_wave = 1}, quality);
}

void Session::start_backdrop(Quality quality) {
  const ModeId swarm = content_.modes.get("swarm");
  start({.mode = swarm, .first_wave = 0, .player = {.feet = kLureStart, .invulnerable = true}}, quality);
  Random random(1);
  for (const WaveShare& share : content_.modes[swarm].shares) {
    for (int i = 0; content_.enemies[share.enemy].fly && i < kBackdropFlock; ++i) {
      game_->spawn({share.enemy, {view_.player.eye + (random.in_ball() + kUp) * kBackdropRadius}});
    }
  }
}

void Session::start(const GameSetup& setup, Quality quality) {
  const ArenaId arena = options_.arena.value_or(content_.modes[setup.mode].arena);
  if (!level_ || arena != arena_) {
    arena_ = arena;
    auto level = std::async(std::launch::async, [&] { return build_level(content_, {arena}); });
    stage_.emplace(device_, content_, Layout{arena}, quality);
    level_ = level.get();
  }
  stage_->reset();
  aftermath_ = 0;
  game_.emplace(content_, level_, setup, options_.engine);
  refresh();
}

void Session::step(const Command& command) {
  if (game_->over()) ++aftermath_;
  game_->step(command);
}

void Session::step_backdrop() {
  Command command;
  command.set_move({0, 1});
  command.set_look(kLureTurn * to_seconds(game_->tick()) - 90, 0);
  step(command);
}

void Session::refresh() {
  game_->view(view_);
  view_.tick += aftermath_;
  stage_->observe(view_);
}

}  // namespace neonhold
