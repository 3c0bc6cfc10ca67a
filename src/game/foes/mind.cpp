// The one state machine: advance, chase, attack, stagger.
#include "game/foes/foe.hpp"

namespace neonhold {
namespace {

constexpr Tick kLookPeriod = 6;
constexpr float kEarshot = 4;      // m within which it notices what is behind it.
constexpr Tick kSmarting = 120;    // After a wound, for which it looks all round.
constexpr float kForgiven = 3;     // m that a player must move from where it gave up on them.
constexpr float kCrawl = 0.3F;     // Of its speed. Slower is getting nowhere.
constexpr float kProgress = 1.5F;  // m
constexpr float kQueue = 7;        // m from the crystal within which it may wait its turn.

bool is_attacking(const Foe& foe) {
  return foe.mind.state == EnemyState::windup || foe.mind.state == EnemyState::strike ||
         foe.mind.state == EnemyState::recover;
}

const Rig* rig_of(const World& world, EntityId prey) {
  return prey == kCrystalEntity ? nullptr : &world.rigs[prey - kPlayerEntity];
}

/// With no crystal, there is only the player to go for.
Capsule prey_of(const World& world, const Foe& foe) {
  if (const Rig* rig = rig_of(world, foe.mind.prey)) return rig->capsule();
  return world.bastion->crystal;
}

bool sees(const World& world, const Foe& foe, const Rig& rig) {
  const Vec3 eye = foe.capsule().nearest_on_axis(foe.centre() + kUp * foe.def->height);
  const Vec3 way = rig.eye_position() - eye;
  const bool smarts = world.tick - foe.hurt_at < kSmarting;
  if (rig.frozen || foe.blind || glm::length(way) > foe.def->sight) return false;
  const bool alert = foe.mind.prey == rig.id || smarts || glm::length(level(way)) < kEarshot;
  if (!alert && glm::dot(unit_or(level(way), kForward), foe.facing() * kForward) < cos_degrees(foe.def->view))
    return false;
  return !world.hidden(eye, rig.eye_position()) || !world.hidden(eye, rig.capsule().centre());
}

const Rig* nearest_seen(const World& world, const Foe& foe) {
  const Rig* nearest = nullptr;
  const auto range = [&](const Rig& rig) { return glm::distance(rig.mover.feet, foe.feet()); };
  for (const Rig& rig : world.rigs) {
    if ((nearest == nullptr || range(rig) < range(*nearest)) && sees(world, foe, rig)) nearest = &rig;
  }
  return nearest;
}

void look(const World& world, Foe& foe) {
  Mind& mind = foe.mind;
  const Rig* rig = nearest_seen(world, foe);
  mind.sees = rig != nullptr;
  if (rig == nullptr) return;
  if (mind.shunned && glm::distance(*mind.shunned, rig->mover.feet) < kForgiven &&
      !can_strike(world, foe, rig->capsule()))
    return;
  mind.shunned.reset();
  mind.seen_at = world.tick;
  if (!is_attacking(foe) || mind.state == EnemyState::recover) mind.prey = rig->id;
}

/// Turns back to the crystal from a player who is gone, out of sight or out of reach.
void give_up_if_due(const World& world, Foe& foe) {
  Mind& mind = foe.mind;
  const Rig* rig = rig_of(world, mind.prey);
  if (rig == nullptr || !world.bastion) return;
  const Tick patience = to_ticks(foe.def->patience);
  if (mind.balked >= patience) mind.shunned = rig->mover.feet;
  if (!rig->frozen && mind.balked < patience && world.tick - mind.seen_at < patience) return;
  mind.prey = kCrystalEntity;
  mind.balked = 0;
  if (is_attacking(foe)) foe.enter(EnemyState::advance, world.tick);
}

/// One that has got nowhere for too long dissolves, so that it cannot hold up a round.
void watch_progress(World& world, Foe& foe, bool walking) {
  Legs& legs = foe.legs;
  const bool queues = world.bastion && gap_between(foe, world.bastion->crystal) < kQueue;
  if (!walking || queues || !world.waves_run() || glm::distance(foe.centre(), legs.last_progress) > kProgress) {
    legs.last_progress = foe.centre();
    legs.progressed_at = world.tick;
  }
  if (world.tick - legs.progressed_at > to_ticks(world.mode.stranded_seconds))
    kill_foe(world, foe, {CauseKind::stranded});
}

Vec3 pursue(World& world, Foe& foe, const Capsule& prey) {
  Mind& mind = foe.mind;
  if (can_strike(world, foe, prey)) {
    mind.balked = 0;
    foe.enter(EnemyState::windup, world.tick);
    world.emit({.kind = EventKind::warn,
                .id = foe.id,
                .enemy = foe.kind,
                .at = foe.centre(),
                .amount = foe.def->attack.windup});
    return {};
  }
  const bool chases = mind.prey != kCrystalEntity;
  const EnemyState state = chases ? EnemyState::chase : EnemyState::advance;
  if (mind.state != state) foe.enter(state, world.tick);
  const Vec3 way = way_to(world, foe, prey);
  const bool no_path = chases && !mind.open_line && world.targets[nearest_target(world.targets, prey.feet)].perched();
  const bool slow = glm::dot(velocity_of(*foe.body), way) < kCrawl * foe.speed || foe.legs.detour_until > world.tick;
  mind.balked = chases && (no_path || slow) ? mind.balked + 1 : std::max(mind.balked - 1, 0);
  return way * foe.speed;
}

void think(World& world, Foe& foe) {
  Mind& mind = foe.mind;
  if (!world.bastion) mind.prey = world.player().id;
  if ((world.tick + foe.id) % kLookPeriod == 0 || world.tick == mind.since + 1) look(world, foe);
  give_up_if_due(world, foe);
  if (foe.is_held() && (mind.state != EnemyState::stagger || foe.progress(world.tick) >= 1))
    foe.enter(EnemyState::stagger, world.tick);
  if (mind.state == EnemyState::stagger && foe.progress(world.tick) >= 1) foe.enter(EnemyState::advance, world.tick);

  const Capsule prey = prey_of(world, foe);
  const Vec3 toward = level(prey.feet - foe.centre());
  if (mind.state == EnemyState::stagger) return walk(world, foe, {}, {});
  if (is_attacking(foe)) return walk(world, foe, attack(world, foe, prey), toward);
  const Vec3 wish = pursue(world, foe, prey);
  walk(world, foe, wish, wish == Vec3(0) ? toward : wish);
}

void stand_idle(World& world, Foe& foe) {
  if (foe.mind.state == EnemyState::stagger && foe.progress(world.tick) >= 1) foe.enter(EnemyState::idle, world.tick);
  walk(world, foe, {}, {});
}

void advance_flows(World& world) {
  const auto needs_a_path = [](const Foe& foe) { return foe.mind.state == EnemyState::chase && !foe.mind.open_line; };
  if (std::ranges::none_of(foes_of(*world.loose), needs_a_path)) return;
  for (Target& target : world.targets) {
    for (int tier = 0; tier < target.ground_flow().tiers(); ++tier) target.advance_ground_flow(tier);
  }
}

}  // namespace

void run_foes(World& world) {
  advance_flows(world);
  for (Foe& foe : foes_of(*world.loose)) {
    world.loose->dynamics.rescue(*foe.body);
    foe.previous = pose_of(*foe.body);
    (foe.idle ? stand_idle : think)(world, foe);
    if (foe.sword != nullptr) fence(world, foe);
    watch_progress(world, foe, foe.mind.state == EnemyState::advance);
    const auto hazard = foe.idle ? std::nullopt : hazard_at(world.level, foe.feet());
    if (hazard) kill_foe(world, foe, {*hazard});
  }
}

}  // namespace neonhold
