#include "playtest/bot/warden.hpp"

namespace neonhold {
namespace {

constexpr float kLeash = 16;          // m from the crystal that it goes to meet an enemy.
constexpr float kGunRange = 32;       // m
constexpr float kGunRoom = 5;         // m that the gunner keeps from an enemy.
constexpr float kCuttingGap = 1.05F;  // m from its eye to an enemy's side.
constexpr Tick kLeastShift = 300;
constexpr Tick kCutPeriod = 72;
constexpr Tick kFollowUp = 30;             // After a cut, when it answers from the other side.
constexpr std::size_t kPathReach = 12000;  // Nodes.

Vec3 crystal_of(const Senses& senses) { return senses.level.arena.stronghold->crystal; }

bool shoots(const Senses& senses, const PlayerView& rig) {
  return senses.content.weapons[senses.content.rigs[rig.def].first_weapon].bullet.has_value();
}

/// Roughly how many seconds this rig would need to get to an enemy and kill it.
float time_to_kill(const Senses& senses, const PlayerView& rig, const EnemyView& enemy) {
  const std::optional<FoeDef>& foe = senses.content.enemies[enemy.def].foe;
  const float range = glm::distance(rig.feet, enemy.position);
  const float run = senses.content.rigs[rig.def].movement.sprint;
  if (!shoots(senses, rig)) {
    return range / run + enemy.health / (110 * (foe ? foe->multiplier : 1)) * (foe && foe->fencing ? 2 : 1);
  }
  const bool hidden = senses.level.navigation.clearance.hides(rig.eye, enemy.position);
  const float rate = foe && foe->shields ? 22 : foe && foe->head ? 75 : 45;  // Health a second.
  return (hidden ? range : std::max(range - kGunRange / 2, 0.0F)) / run + enemy.health / rate;
}

float threat_of(const Senses& senses, const EnemyView& enemy) {
  const std::optional<FoeDef>& foe = senses.content.enemies[enemy.def].foe;
  const float range = senses.distance(enemy);
  const bool on_me =
      range < 7 && (enemy.state == EnemyState::chase || (enemy.state != EnemyState::advance && range < 3));
  const float harm = foe ? foe->attack.damage / (foe->attack.windup + foe->attack.strike + foe->attack.recovery) : 5;
  return harm * (on_me ? 3.0F : 1.0F) / (6 + glm::distance(enemy.position, crystal_of(senses)) * (on_me ? 0 : 1));
}

/// The best enemy for a rig to deal with first, and its worth.
std::pair<const EnemyView*, float> most_pressing(const Senses& senses, const PlayerView& rig, EntityId current) {
  std::pair<const EnemyView*, float> best{nullptr, 0};
  for (const EnemyView& enemy : senses.view.enemies) {
    const float worth =
        threat_of(senses, enemy) / (1 + time_to_kill(senses, rig, enemy)) * (enemy.id == current ? 1.5F : 1);
    if (enemy.health > 0 && worth > best.second) best = {&enemy, worth};
  }
  return best;
}

/// The head, for a gun.
Vec3 weak_spot(const Senses& senses, const EnemyView& enemy) {
  const std::optional<FoeDef>& foe = senses.content.enemies[enemy.def].foe;
  if (!foe || !foe->head) return enemy.position;
  if (shoots(senses, senses.self())) return enemy.position + kUp * (foe->height / 2 - foe->head->radius);
  return enemy.position + kUp * std::min(0.4F, 1.4F - foe->height / 2);
}

}  // namespace

Warden::Warden(const BotStyle& style, const Level& level)
    : style_(style), gaze_(style), paths_(level.navigation.ground.graph(), kPathReach) {}

void Warden::decide(const Senses& senses, Random& random) {
  gaze_.waver(random);
  const EnemyView* best = most_pressing(senses, senses.self(), target_ ? target_->id : kNoEntity).first;
  if (best != nullptr && (!target_ || target_->id != best->id))
    reacts_at_ = senses.view.tick + to_ticks(style_.reaction);
  target_ = best != nullptr ? std::optional(*best) : std::nullopt;
  target_in_sight_ = target_ && senses.in_sight(weak_spot(senses, *target_));
  choose_rig(senses);
  choose_way(senses);
}

void Warden::choose_rig(const Senses& senses) {
  const OtherRigView& other = senses.view.bastion->other;
  if (first_rig_ == kNoEntity) first_rig_ = senses.self().id;
  const bool pressed = std::exchange(swaps_, false);
  if (pressed || other.returns_in) return;
  if (!style_.swaps) {
    swaps_ = senses.self().id != first_rig_;
  } else if (senses.view.tick - swapped_at_ > kLeastShift) {
    swaps_ = most_pressing(senses, other.player, kNoEntity).second >
             1.2F * most_pressing(senses, senses.self(), kNoEntity).second;
  }
}

Vec3 Warden::way_to(const Senses& senses, Vec3 goal) {
  const Ground& ground = senses.level.navigation.ground;
  const Vec3 feet = senses.self().feet;
  const Vec3 straight = unit_or(level(goal - feet), Vec3(0));
  const Node node = ground.nearest(feet, 3);
  if (node == kNoNode || ground.walk_line(node, ground.centre(node), goal) != kNoNode) return straight;
  paths_.advance({ground.nearest(goal, 6), kNoNode}, kPathReach / 4);
  return paths_.covers(node) ? unit_or(level(Vec3(paths_.way(node, 4))), straight) : straight;
}

Vec3 Warden::gunners_way(const Senses& senses, const Approach& to, Vec3 home) {
  if (!senses.noticed.empty() && senses.distance(senses.noticed.front()) < kGunRoom) {
    const Vec3 away = unit_or(level(senses.self().feet - senses.noticed.front().position), -to.way);
    return unit_or(away + glm::cross(kUp, to.way) * 0.6F + home * 0.5F, home);
  }
  const bool has_a_shot = target_in_sight_ && to.gap <= kGunRange / 2;
  return to.waits || has_a_shot ? Vec3(0) : way_to(senses, target_->position);
}

Vec3 Warden::blades_way(const Senses& senses, const Approach& to) {
  constexpr float kClose = 3;  // m, from which it goes straight and keeps pace.
  const std::optional<FoeDef>& foe = senses.content.enemies[target_->def].foe;
  if (target_->state == EnemyState::windup && foe && foe->multiplier < 1) return -to.way;  // A giant's blow.
  if (to.waits) return {};
  const Vec3 way = to.gap > kClose ? way_to(senses, target_->position) : to.way;
  const Vec3 pace = to.gap < kClose ? level(target_->velocity) / 5.0F : Vec3(0);
  return way * std::clamp(2 * (to.gap - kCuttingGap), -1.0F, 1.0F) + pace;
}

void Warden::choose_way(const Senses& senses) {
  const Vec3 feet = senses.self().feet;
  const Vec3 crystal = crystal_of(senses);
  const bool out = glm::distance(feet, crystal) > kLeash / 2;
  way_ = out ? way_to(senses, crystal) : Vec3(0);
  if (!target_) return;
  const Vec3 offset = level(target_->position - feet);
  const float gap = glm::length(offset) - senses.content.enemies[target_->def].radius;
  const bool waits = out && glm::distance(target_->position, crystal) > kLeash && gap > kGunRoom;
  const Approach approach{unit_or(offset, kForward), gap, waits};
  way_ = shoots(senses, senses.self()) ? gunners_way(senses, approach, way_) : blades_way(senses, approach);

  const Vec3 round = level(feet - crystal);  // The navigation does not know of the crystal.
  if (glm::length(round) >= 2 || glm::dot(way_, round) >= 0) return;
  const Vec3 aside = glm::cross(kUp, round);
  way_ += unit_or(aside, kRight) * (glm::dot(aside, way_) < 0 ? -1.0F : 1.0F);
}

void Warden::cut(Command& command, const Senses& senses, Tick tick, bool ready) {
  const EnemyDef& def = senses.content.enemies[target_->def];
  const auto foe = std::ranges::find(senses.view.foes, target_->id, &FoeView::id);
  const bool fences = def.foe && def.foe->fencing;
  const bool across = fences || !def.foe || def.foe->multiplier < 1 || (foe != senses.view.foes.end() && foe->sideways);
  if (ready && tick - cut_at_ >= kCutPeriod + (fences ? kFollowUp : 0)) cut_at_ = tick;
  command.set(across ? Button::fire : Button::alt, tick == cut_at_ || (fences && tick == cut_at_ + kFollowUp));
}

void Warden::press(Command& command, const Senses& senses, Tick tick) {
  const PlayerView& self = senses.self();
  if (std::exchange(rig_, self.id) != self.id) {
    gaze_.look = {self.pitch, self.yaw};
    swapped_at_ = tick;
    target_.reset();
  }
  const bool plays = style_.swaps || self.id == first_rig_;
  const bool engaged = plays && target_ && tick >= reacts_at_;
  Vec3 offset;
  if (engaged) {
    const float late = static_cast<float>(to_seconds(tick - senses.view.tick));
    const float flight =
        shoots(senses, self) ? senses.distance(*target_) / senses.content.weapons[self.weapon].bullet->speed : 0;
    offset = weak_spot(senses, *target_) - self.eye + target_->velocity * (late + flight) +
             (target_->velocity - self.velocity) * (kTickSeconds / Gaze::kEasing);
  }
  const float miss =
      gaze_.turn(command, engaged ? gaze_.aim_at(offset, target_->velocity - self.velocity) : gaze_.look, engaged);
  if (engaged && shoots(senses, self)) {
    command.set(Button::fire, target_in_sight_ && miss < 2 && glm::length(offset) < kGunRange);
  } else if (engaged) {
    cut(command, senses, tick,
        miss < 12 && glm::length(level(offset)) < senses.content.enemies[target_->def].radius + kCuttingGap + 0.5F);
  }
  const Vec3 push = rotation_about(kUp, -command.yaw()) * way_;
  if (plays) command.set_move({push.x, -push.z});
  command.set(Button::sprint, true);
  command.set(Button::swap, swaps_);
}

}  // namespace neonhold
