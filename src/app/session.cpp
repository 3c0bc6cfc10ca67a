#include "app/session.hpp"

#include "game/level.hpp"

namespace neonhold {

std::shared_ptr<const Level> Session::level_for(const Layout& layout) {
  if (!level_ || !is_same_bare_arena(level_->layout, layout)) level_ = build_level(content_, layout);
  return level_;
}

void Session::start(Run run, std::shared_ptr<const Level> level) {
  ++runs_;
  aftermath_ = 0;
  jumped_ = false;
  run.game = std::make_unique<Game>(content_, std::move(level), run.plan.setup, engine_);
  run.game->peek(player_);
  run.game->peek(view_);
  if (run.plan.setup.two_players) run.game->peek(second_view_, Seat::second);
  run_ = std::move(run);
}

const PlayerView* Session::step(const Command& first, const Command& second) {
  Game& game = *run_->game;
  if (game.over()) ++aftermath_;
  game.step(first, second);
  const EntityId rig = player_.id;
  const bool was_down = player_.health <= 0;
  game.peek(player_);
  jumped_ = player_.id != rig || (was_down && player_.health > 0);
  return jumped_ ? &player_ : nullptr;
}

const PlayerView* Session::refresh() {
  run_->game->view(view_);
  view_.tick += aftermath_;
  if (jumped_) view_.player.previous_eye = view_.player.eye;
  if (!run_->plan.setup.two_players) return nullptr;
  const bool was_down = second_view_.player.health <= 0;
  run_->game->peek(second_view_, Seat::second);
  second_view_.tick = view_.tick;
  second_view_.events = view_.events;
  return was_down && second_view_.player.health > 0 ? &second_view_.player : nullptr;
}

}  // namespace neonhold
