#include "tutorial/tally.hpp"

#include <utility>

#include "content/content.hpp"

namespace neonhold {
namespace {

constexpr float kArrived = 2;      // m from the place.
constexpr Tick kHopTicks = 18;     // From a landing to the next jump.
constexpr float kBlastReach = 4;   // m from the feet, within which an explosion throws the player.
constexpr Tick kBlastTicks = 720;  // For which the speed that it gave may last.
constexpr float kRefilled = 0.5F;  // The share of a pool.

bool by_hand(const Holder& holder, const View& view) {
  return holder.kind != Holder::Kind::socket && holder.id == view.player.id;
}

bool is_dry(const WeaponView& weapon, const Content& content) {
  const WeaponDef& def = content.weapons[weapon.def];
  return (def.bullet || def.grenade) && weapon.pool < 1;
}

bool dry_beside_a_full_one(const PlayerView& player, const Content& content) {
  const auto dry = [&](const WeaponView& weapon) { return weapon.def == player.weapon && is_dry(weapon, content); };
  const auto full = [&](const WeaponView& weapon) { return weapon.pool >= content.weapons[weapon.def].pool; };
  return std::ranges::any_of(player.weapons, dry) && std::ranges::any_of(player.weapons, full);
}

bool holds_with_both(const View& view, std::optional<PropId> kind) {
  return std::ranges::any_of(view.props, [&](const PropView& prop) {
    const auto on_it = [&](const GrabView& grab) { return grab.id == prop.id && by_hand(grab.by, view); };
    return (!kind || prop.def == kind) && std::ranges::count_if(view.grabs, on_it) == 2;
  });
}

bool caused_by(Cause cause, CauseKind kind, std::uint16_t index) { return cause.kind == kind && cause.def == index; }

}  // namespace

Tally::Tally(const Content& content, const Condition& condition, std::optional<Vec3> place)
    : content_(&content), condition_(condition), place_(place) {}

bool Tally::observe(const View& view) {
  if (!tick_) flight_.from = view.player.feet.y;
  follow(view);
  const int count = count_in(view);
  done_ = std::min(done_ + count, condition_.count);
  tick_ = view.tick;
  if (condition_.deed == Deed::grab) props_ = view.props;
  return count > 0;
}

float Tally::progress() const {
  return met() ? 1
               : (static_cast<float>(done_) + std::clamp(partly_, 0.0F, 0.95F)) / static_cast<float>(condition_.count);
}

void Tally::follow(const View& view) {
  flight_.climbed |= view.player.climbing;
  for (const Event& event : view.events) {
    const bool own_blast = event.kind == EventKind::explode && event.cause.kind == CauseKind::weapon;
    if (!own_blast || glm::distance(event.at, view.player.feet) > kBlastReach) continue;
    blasted_at_ = event.tick;
    flight_.blasted = true;
  }
}

int Tally::count_in(const View& view) {
  const PlayerView& player = view.player;
  switch (condition_.deed) {
    case Deed::reach: return begins(reaches(view));
    case Deed::strafe: return begins(gains_speed(view));
    case Deed::blast_jump:
    case Deed::climb: return lands_higher(view);
    case Deed::refill: return refills(view);
    case Deed::two_hands: return begins(holds_with_both(view, condition_.prop));
    case Deed::run_dry: return begins(dry_beside_a_full_one(player, *content_));
    case Deed::play: return seconds_of(view, !view.bastion || view.bastion->running);
    case Deed::emp_ready:
      return seconds_of(view, player.emp_charges > 0 && player.emp_cooldown <= 0 &&
                                  static_cast<float>(view.enemies.size()) >= condition_.least);
    default: break;
  }
  int count = 0;
  for (const Event& event : view.events) count += counts(event, view) ? 1 : 0;
  return count;
}

bool Tally::counts(const Event& event, const View& view) {
  const EventKind kind = event.kind;
  const bool own = event.id == view.player.id;
  if (kind == EventKind::land && own) landed_at_ = event.tick;
  switch (condition_.deed) {
    case Deed::hop: return kind == EventKind::jump && own && event.tick - landed_at_ <= kHopTicks;
    case Deed::fire: return kind == EventKind::fire && own && event.weapon == condition_.weapon.value_or(event.weapon);
    case Deed::hit:
      return kind == EventKind::damage && suits(event) && event.head == condition_.head.value_or(event.head);
    case Deed::kill: return kind == EventKind::kill && suits(event);
    case Deed::blocked: return kind == EventKind::block && suits(event);
    case Deed::change_weapon:
      return kind == EventKind::fire && own &&
             std::exchange(fired_, event.weapon).value_or(event.weapon) != event.weapon;
    case Deed::deflect: return kind == EventKind::deflect;
    case Deed::emp: return kind == EventKind::emp;
    case Deed::grab: return kind == EventKind::grab && grabs(event, view);
    case Deed::holster: return holsters(event, view);
    case Deed::swap: return kind == EventKind::swap && !view.bastion->other.returns_in;  // Not by dying.
    case Deed::start_round: return kind == EventKind::round_start;
    case Deed::hurt:
      return kind == EventKind::hurt && own &&
             (!condition_.enemy || caused_by(event.cause, CauseKind::enemy, condition_.enemy->index));
    case Deed::crystal_hurt: return kind == EventKind::crystal_hurt;
    default: return false;
  }
}

bool Tally::suits(const Event& event) const {
  const Cause cause = event.cause;
  if (!cause.by_player || event.enemy != condition_.enemy.value_or(event.enemy)) return false;
  if (condition_.prop && !caused_by(cause, CauseKind::prop, condition_.prop->index)) return false;
  if (!condition_.weapon) return true;
  const std::optional<PropId> body = content_->weapons[*condition_.weapon].prop;
  return caused_by(cause, CauseKind::weapon, condition_.weapon->index) ||
         (body && caused_by(cause, CauseKind::prop, body->index));
}

/// On a screen a weapon is put away by dropping it. A tracked hand must take it to the holster.
bool Tally::holsters(const Event& event, const View& view) {
  if (event.kind == EventKind::release && by_hand(event.by, view)) let_go_ = event;
  if (event.kind != EventKind::grab || !std::ranges::contains(view.holsters, event.by.id, &HolsterView::id))
    return false;
  return let_go_ && let_go_->id == event.id && (!view.player.tracked || event.tick - let_go_->tick < kTicksPerSecond);
}

bool Tally::grabs(const Event& event, const View& view) const {
  const auto prop = std::ranges::find(props_, event.id, &PropView::id);
  if (!by_hand(event.by, view) || prop == props_.end() || prop->def != condition_.prop.value_or(prop->def))
    return false;
  const float distance = glm::length(level(prop->pose.position - view.player.eye));
  return distance >= condition_.least && distance <= condition_.most;
}

bool Tally::reaches(const View& view) {
  const float distance = glm::distance(view.player.feet, *place_);
  if (!set_out_from_) held_ = distance < kArrived;  // Who stands there already must leave and come back.
  set_out_from_ = std::max(set_out_from_.value_or(0), distance);
  partly_ = 1 - distance / std::max(*set_out_from_, kArrived);
  return distance < kArrived;
}

bool Tally::lands_higher(const View& view) {
  const PlayerView& player = view.player;
  const bool lifted = condition_.deed == Deed::climb ? flight_.climbed : flight_.blasted;
  const float rise = player.feet.y - flight_.from;
  partly_ = lifted ? rise / std::max(condition_.least, 1.0F) : 0;
  if (!player.grounded || player.climbing || blasted_at_ == view.tick) return false;
  flight_ = {player.feet.y};
  return lifted && rise >= condition_.least;
}

bool Tally::gains_speed(const View& view) {
  const PlayerView& player = view.player;
  const float run = content_->rigs[player.def].movement.run;
  const float speed = view.tick - blasted_at_ < kBlastTicks ? 0 : glm::length(level(player.velocity));
  partly_ = (speed - run) / std::max(condition_.least - run, 1.0F);
  return !player.grounded && speed >= condition_.least;
}

/// One weapon runs dry, another is used, and the first fills again.
bool Tally::refills(const View& view) {
  const auto uses_another = [&](const Event& event) { return event.kind == EventKind::fire && event.weapon != dry_; };
  used_another_ |= dry_ && std::ranges::any_of(view.events, uses_another);
  bool refilled = false;
  for (const WeaponView& weapon : view.player.weapons) {
    const bool in_hand = weapon.def == view.player.weapon;
    if (!dry_ && in_hand && is_dry(weapon, *content_)) dry_ = weapon.def;
    refilled |= weapon.def == dry_ && weapon.pool >= kRefilled * content_->weapons[weapon.def].pool;
  }
  partly_ = used_another_ ? 0.67F : dry_ ? 0.33F : 0;
  if (!refilled || !used_another_) return false;
  dry_.reset();
  used_another_ = false;
  return true;
}

int Tally::seconds_of(const View& view, bool holds) const {
  return holds && tick_ ? view.tick / kTicksPerSecond - *tick_ / kTicksPerSecond : 0;
}

bool Tally::begins(bool holds) { return !std::exchange(held_, holds) && holds; }

}  // namespace neonhold
