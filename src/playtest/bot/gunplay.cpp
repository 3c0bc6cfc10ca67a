#include "playtest/bot/gunplay.hpp"

namespace neonhold {
namespace {

constexpr Tick kLeastHold = 60;  // Ticks between switches of weapon.
constexpr float kSafeBlast = 6;  // m
constexpr int kWorthEmp = 28;    // Enemies noticed within its reach.

float urgency(const Senses& senses, const EnemyView& enemy) {
  const EnemyDef& def = senses.content.enemies[enemy.def];
  const bool attacking = enemy.state == EnemyState::warn || enemy.state == EnemyState::charge;
  const float weight = (def.fuse ? 2.2F : def.gun ? 1.6F : 1.0F) * (attacking ? 1.8F : 1.0F);
  const float ahead = glm::dot(unit_or(enemy.position - senses.self().eye, kUp), senses.facing());
  return weight * (1.6F + ahead) / (senses.distance(enemy) + 5);
}

/// The share of pellets that land.
float hit_share(const BulletDef& bullet, float error, float radius, float distance) {
  const float miss = (bullet.spread + bullet.spread_limit / 2 + error) * kRadiansPerDegree * distance;
  return std::min(square((radius + bullet.radius) / miss), 1.0F);
}

bool grenade_is_among_enemies(const Senses& senses) {
  return std::ranges::any_of(senses.view.shots, [&](const ShotView& shot) {
    return shot.kind == ShotKind::grenade && glm::distance(shot.position, senses.self().eye) > kSafeBlast &&
           senses.noticed_near(shot.position, 2.5F) > 0;
  });
}

}  // namespace

void Gunplay::decide(const Senses& senses, Random& random) {
  gaze_.waver(random);
  choose_target(senses);
  guards_ = !style_.circles_at && must_guard(senses);
  choose_weapon(senses);
  bursts_ = grenade_is_among_enemies(senses);
  const int crowd = senses.noticed_near(senses.self().eye, 0.8F * senses.content.rigs[senses.self().def].emp.radius);
  pulses_ = !pulses_ && (crowd >= kWorthEmp || (senses.self().health < 35 && crowd >= kWorthEmp / 4));
}

void Gunplay::choose_target(const Senses& senses) {
  const EnemyView* best = nullptr;
  float best_urgency = 0;
  for (const EnemyView& enemy : senses.noticed) {
    const bool current = target_ && target_->id == enemy.id;
    const bool too_near = style_.circles_at && senses.distance(enemy) < kSafeBlast;
    const float value = urgency(senses, enemy) * (current ? 2.0F : 1.0F);
    if (enemy.health <= 0 || too_near || value <= best_urgency || !senses.in_sight(enemy.position)) continue;
    best = &enemy;
    best_urgency = value;
  }
  if (best == nullptr) {
    target_.reset();
    return;
  }
  if (!target_ || target_->id != best->id) {
    reacts_at_ = senses.view.tick + to_ticks(style_.reaction);
    believed_velocity_ = best->velocity;
  }
  believed_velocity_ = glm::mix(believed_velocity_, best->velocity, 0.3F);
  target_ = *best;
}

/// Roughly the health that it would take off in a second.
float Gunplay::merit(const Senses& senses, const WeaponView& weapon) const {
  const WeaponDef& def = senses.content.weapons[weapon.def];
  const EnemyDef& enemy = senses.content.enemies[target_->def];
  const float distance = senses.distance(*target_);
  if (style_.circles_at) return def.grenade ? 1 : 0;
  if (guards_ && def.guard) return kInfinity;
  const auto with_rate = [&](float damage) { return std::min(damage, target_->health) * def.rate; };
  if (def.swing) {
    const auto within = static_cast<float>(senses.noticed_near(senses.self().eye, def.swing->reach + 1.5F));
    return 1 + (distance < def.swing->reach + 3 ? with_rate(def.damage) * std::max(0.7F * within, 0.8F) : 0);
  }
  if (weapon.pool < 1) return 0;
  if (def.grenade) {
    const int bunch = senses.noticed_near(target_->position, def.grenade->blast.radius / 2);
    return distance < kSafeBlast || distance > 30 ? 0 : static_cast<float>(bunch - 1) * 22 * def.rate;
  }
  const float share = hit_share(*def.bullet, 1.5F * style_.aim_error, enemy.radius, distance);
  const float reserve = weapon.refilling && weapon.pool < def.pool / 2 ? 0.3F : 1.0F;  // A shot would stop the refill.
  return with_rate(def.damage * static_cast<float>(def.bullet->pellets) * share) * reserve;
}

void Gunplay::choose_weapon(const Senses& senses) {
  if (!target_ || (senses.view.tick - switched_at_ < kLeastHold && !guards_)) return;
  const auto value = [&](const WeaponView& weapon) {
    return merit(senses, weapon) * (weapon.def == weapon_ ? 1.4F : 1.0F);
  };
  const WeaponId best = std::ranges::max_element(senses.self().weapons, {}, value)->def;
  if (best != weapon_) switched_at_ = senses.view.tick;
  weapon_ = best;
}

bool Gunplay::must_guard(const Senses& senses) const {
  const PlayerView& self = senses.self();
  const bool has_guard = std::ranges::any_of(self.weapons, [&](const WeaponView& weapon) {
    return senses.content.weapons[weapon.def].guard && weapon.pool > 0.3F;
  });
  return has_guard && std::ranges::any_of(senses.view.shots, [&](const ShotView& shot) {
           return shot.kind == ShotKind::enemy && senses.view.tick - shot.fired_at >= to_ticks(style_.reaction) &&
                  glm::dot(unit_or(-shot.velocity, kUp), senses.facing()) > 0.6F &&
                  sweep_sphere(shot.position, (shot.velocity - self.velocity) * 0.3F, self.feet + kUp, 1);
         });
}

Vec3 Gunplay::aim_point(const Senses& senses, Tick tick, Vec3 eye) const {
  const WeaponDef& def = senses.content.weapons[senses.self().weapon];
  const Vec3 now = target_->position + believed_velocity_ * static_cast<float>(to_seconds(tick - senses.view.tick));
  const float distance = glm::distance(now, eye);
  // It aims ahead by the time that its own easing lags.
  const Vec3 led = now + (believed_velocity_ - senses.self().velocity) * (kTickSeconds * (1 / Gaze::kEasing - 1));
  if (def.bullet) return led + believed_velocity_ * (distance / def.bullet->speed);
  if (!def.grenade) return led;
  const float flight = distance / def.grenade->speed;
  return led + (believed_velocity_ - senses.self().velocity) * flight +
         kUp * (def.grenade->gravity * square(flight) / 2);
}

void Gunplay::press(Command& command, const Senses& senses, Tick tick, Vec3 eye) {
  const PlayerView& self = senses.self();
  const WeaponDef& def = senses.content.weapons[self.weapon];
  const bool engaged = target_ && tick >= reacts_at_;
  Vec2 wanted = target_ ? gaze_.look : Vec2(0, turn_toward(self.velocity).y);
  float distance = kInfinity;
  if (engaged) {
    const Vec3 offset = aim_point(senses, tick, eye) - eye;
    distance = std::max(glm::length(offset), 0.1F);
    wanted = gaze_.aim_at(offset, believed_velocity_ - self.velocity);
  }
  const bool lined_up =
      gaze_.turn(command, wanted, engaged) < (def.swing ? def.swing->half_angle / 2 : 4 + 40 / distance);
  const bool in_range = def.swing ? distance < def.swing->reach + 0.8F : distance < 45;
  command.slot = static_cast<std::uint8_t>(weapon_ ? senses.content.weapons[*weapon_].slot : 0);
  command.set(Button::fire, engaged && lined_up && in_range && self.weapon == weapon_);
  command.set(Button::alt, def.grenade ? bursts_ : guards_);
  command.set(Button::emp, pulses_);
}

}  // namespace neonhold
