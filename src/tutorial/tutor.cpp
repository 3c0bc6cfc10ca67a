#include "tutorial/tutor.hpp"

#include "content/content.hpp"
#include "game/game.hpp"

namespace neonhold {
namespace {

constexpr Tick kPraiseTicks = 130;  // For which a step that is done stays up.
constexpr Tick kEndingTicks = 720;
constexpr Tick kResupplyTicks = 180;
constexpr float kFadeTicks = 30;
constexpr float kAstray = 10;         // m along the ground from its place, beyond which a prop is replaced.
constexpr float kOutOfReach = 2;      // m above or below its place. Likewise.
constexpr float kFallen = 15;         // m below the arena's marker.
constexpr float kLeastHealth = 0.4F;  // A share. A grenade at the player's feet takes far less.

/// The point above it, for the marker. None if it is gone or out of reach.
std::optional<Vec3> find_supply(const View& view, EntityId id, const SpawnOrder& order, const Content& content) {
  if (const auto enemy = std::ranges::find(view.enemies, id, &EnemyView::id); enemy != view.enemies.end()) {
    const EnemyDef& def = content.enemies[enemy->def];
    return enemy->position + kUp * (std::max(def.radius, def.foe ? def.foe->height / 2 : 0) + 0.3F);
  }
  const auto prop = std::ranges::find(view.props, id, &PropView::id);
  if (prop == view.props.end()) return std::nullopt;
  const Vec3 moved = prop->pose.position - order.pose.position;
  const bool astray = glm::length(level(moved)) > kAstray || std::abs(moved.y) > kOutOfReach;
  if (astray && prop->state != PropState::held) return std::nullopt;
  return prop->pose.position + kUp * 0.25F;
}

void rescue(Game& game, Vec3 feet) { game.order({.kind = Order::Kind::rescue, .spawn = {.pose = {feet}}}); }

}  // namespace

Tutor::Tutor(const Content& content, const TutorialDef& tutorial, bool tracked)
    : content_(content), tutorial_(tutorial), tracked_(tracked) {
  for (const StepDef& step : tutorial.steps) {
    if (!step.wording.sentence(tracked).empty()) steps_.push_back(&step);
  }
}

GameSetup Tutor::setup() const {
  return {.mode = tutorial_.mode, .first_wave = 0, .round = tutorial_.round, .round_waits = true, .damage_taken = 0};
}

const StepDef* Tutor::step() const { return current_ < steps_.size() ? steps_[current_] : nullptr; }

void Tutor::skip_step() {
  finished_ = step() == nullptr;
  current_ = std::min(current_ + 1, steps_.size());
  began_at_.reset();
  done_at_.reset();
}

void Tutor::observe(const View& view, Game& game) {
  protect(view, game);
  if (done_at_ && view.tick - *done_at_ >= kPraiseTicks) skip_step();
  if (!began_at_) {
    begin_step(view, game);  // What happened in this View was not for it.
  } else if (step() == nullptr) {
    finished_ |= view.tick - *began_at_ >= kEndingTicks;
  } else if (!done_at_) {
    tally_->observe(view);
    if (tally_->met()) done_at_ = view.tick;
  }
  if (step() != nullptr && !done_at_) supply(view, game);
  describe(view);
}

void Tutor::begin_step(const View& view, Game& game) {
  began_at_ = view.tick;
  supplies_.clear();
  if (step() == nullptr) return;
  if (view.bastion && view.bastion->running) game.order({.kind = Order::Kind::stop_round});
  game.order({.kind = Order::Kind::clear});
  tally_.emplace(content_, step()->goal, step()->place);
  supplies_.resize(step()->spawns.size());
}

void Tutor::supply(const View& view, Game& game) {
  for (std::size_t i = 0; i < supplies_.size(); ++i) {
    Supply& supply = supplies_[i];
    supply.top = find_supply(view, supply.id, step()->spawns[i], content_);
    if (supply.top) supply.seen_at = view.tick;
    if (view.tick - supply.seen_at >= kResupplyTicks) supply = {game.spawn(step()->spawns[i]), {}, view.tick};
  }
  if (step()->goal.deed == Deed::emp && view.player.emp_charges == 0) game.order({.kind = Order::Kind::charge_emp});
}

void Tutor::protect(const View& view, Game& game) const {
  const PlayerView& player = view.player;
  const Vec3 start = content_.arenas[tutorial_.layout.arena].marker;
  if (glm::length(level(player.feet - start)) > tutorial_.range || player.feet.y < start.y - kFallen) {
    rescue(game, start);
  } else if (player.health < kLeastHealth * content_.rigs[player.def].health) {
    rescue(game, player.feet);
  }
  const bool too_soon = step() != nullptr && step()->goal.deed != Deed::start_round;
  if (too_soon && view.bastion && view.bastion->running) game.order({.kind = Order::Kind::stop_round});
}

void Tutor::describe(const View& view) {
  const Wording& wording = step() != nullptr ? step()->wording : tutorial_.ending;
  guidance_ = {.title = wording.title,
               .sentence = wording.sentence(tracked_),
               .step = static_cast<int>(current_) + 1,
               .steps = static_cast<int>(steps_.size()),
               .progress = step() != nullptr ? tally_->progress() : 1,
               .opacity = std::min(1.0F, static_cast<float>(view.tick - *began_at_ + 1) / kFadeTicks)};
  if (step() == nullptr || done_at_) return;
  const auto present = std::ranges::find_if(supplies_, [](const Supply& supply) { return supply.top.has_value(); });
  const bool in_hand = present != supplies_.end() && std::ranges::contains(view.grabs, present->id, &GrabView::id);
  const bool marked = present != supplies_.end() && !in_hand && step()->goal.deed != Deed::emp;
  guidance_.marker = step()->place ? step()->place : marked ? present->top : std::nullopt;
}

}  // namespace neonhold
