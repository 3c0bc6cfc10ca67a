#include "playtest/scenario_run.hpp"

#include "game/foes/foes.hpp"
#include "game/level.hpp"
#include "playtest/bot/bot.hpp"
#include "playtest/scatter.hpp"

namespace neonhold {
namespace {

/// Of the room that it needs about the point that is placed.
float radius_of(const SpawnOrder& order, const Content& content) {
  constexpr float kShotRadius = 0.15F;
  if (order.enemy) return girth_of(content.enemies[*order.enemy]);
  if (!order.prop) return kShotRadius;
  const PropDef& prop = content.props[*order.prop];
  if (prop.socket_reach) return *prop.socket_reach;
  return glm::length(glm::max(prop.bounds.high - prop.anchor(), prop.anchor() - prop.bounds.low));
}

}  // namespace

ScenarioRun::ScenarioRun(const Content& content, Scenario scenario, const Engine& engine,
                         std::shared_ptr<const Level> level)
    : content_(content),
      scenario_(std::move(scenario)),
      game_(content, level ? std::move(level) : build_level(content, scenario_.layout), scenario_.setup, engine),
      random_(~scenario_.setup.seed) {
  if (scenario_.bot) bot_ = std::make_unique<Bot>(content, game_.level(), *scenario_.bot, random_.bits());
}

ScenarioRun::~ScenarioRun() = default;

Command ScenarioRun::prepare() {
  spawned_.clear();
  for (; next_spawn_ < scenario_.spawns.size() && scenario_.spawns[next_spawn_].tick <= game_.tick(); ++next_spawn_) {
    spawn(scenario_.spawns[next_spawn_]);
  }
  return bot_ ? bot_->command(game_) : scenario_.script.command(game_.tick() + 1);
}

void ScenarioRun::spawn(const ScenarioSpawn& spawn) {
  SpawnOrder order = spawn.order;
  Scatter scatter(game_.level(), spawn, radius_of(order, content_));
  for (int i = 0; i < spawn.count; ++i) {
    order.pose.position = scatter.next(random_);
    const EntityId id = game_.spawn(order);
    if (!spawn.id.empty()) named_[id] = {spawn.id_of(i), &spawn};
    if (!order.enemy)
      spawned_.push_back({id, order.prop ? content_.props.name(*order.prop) : "enemy_shot", order.pose.position});
  }
}

}  // namespace neonhold
