#include "replay/lanes.hpp"

namespace neonhold::replay {
namespace {

// Steps, in metres or of a quaternion's parts. What is at arm's length needs the finest.
constexpr float kClose = 1.0F / 4096;
constexpr float kNear = 1.0F / 256;
constexpr float kFar = 1.0F / 64;
constexpr float kSpeed = 1.0F / 8;  // m/s
constexpr float kAngle = 0.01F;     // Degrees.
constexpr float kTime = 1.0F / 60;  // s
constexpr float kPoints = 1.0F / 8;
constexpr float kJump = 4;  // m between two rows from which a thing has not moved but been put there.
constexpr int kMany = 1000000;

void countdown(Lanes& lanes, std::optional<float>& seconds) {
  lanes.maybe(seconds, [&](float& left) { lanes.real(left, kTime); });
}

void transfer(Lanes& lanes, Holder& holder) {
  lanes.whole(holder.id);
  lanes.up_to(holder.kind, Holder::Kind::socket);
}

void transfer(Lanes& lanes, Cause& cause) {
  lanes.up_to(cause.kind, CauseKind::prop);
  lanes.whole(cause.by_player);
  const Listed catalog = cause.kind == CauseKind::prop ? Listed::props : Listed::weapons;
  lanes.def(cause.def, cause.kind == CauseKind::enemy ? Listed::enemies : catalog);
}

}  // namespace

std::pair<Cell, Cell> Lanes::cells(Cell value) {
  if (packed_ != nullptr) {
    packed_->push_back(value);
    return {value, value};
  }
  const std::size_t lane = lane_++;
  const Cell from = lane < rows_.from.size() ? rows_.from[lane] : 0;
  return {from, lane < rows_.to.size() ? rows_.to[lane] : from};
}

std::pair<double, double> Lanes::reals(double value, double step) {
  const double steps = std::isnan(value) ? 0 : std::clamp<double>(std::rint(value / step), -INT32_MAX, INT32_MAX);
  const auto [from, to] = cells(static_cast<Cell>(steps));
  return {from * step, to * step};
}

void Lanes::moment(Tick& tick) {
  const auto [from, to] = cells(tick);
  tick = std::clamp(to <= rows_.now ? to : from, kLongAgo, -kLongAgo);
}

void Lanes::held(float& value, float step) { value = static_cast<float>(reals(value, step).first); }

void Lanes::held(Vec3& value, float step) {
  for (int axis = 0; axis < 3; ++axis) held(value[axis], step);
}

void Lanes::real(double& value, float step) {
  const auto [from, to] = reals(value, step);
  value = from + (to - from) * rows_.share;
}

void Lanes::real(float& value, float step) {
  double wide = value;
  real(wide, step);
  value = static_cast<float>(wide);
}

void Lanes::share(float& value) {
  const auto [from, to] = reals(value, 1.0 / 256);
  const bool starts_anew = std::abs(to - from) > 0.5;
  value = static_cast<float>(std::clamp(starts_anew ? from : from + (to - from) * rows_.share, 0.0, 1.0));
}

void Lanes::cyclic(float& value, float step, float period) {
  const auto [from, to] = reals(value, step);
  value = static_cast<float>(from == to ? from : from + std::remainder(to - from, period) * rows_.share);
}

void Lanes::vector(Vec3& value, float step) {
  for (int axis = 0; axis < 3; ++axis) real(value[axis], step);
}

void Lanes::place(Vec3& value, Vec3& previous, float step) {
  Vec3 to;
  for (int axis = 0; axis < 3; ++axis) std::tie(value[axis], to[axis]) = reals(value[axis], step);
  const Vec3 way = length_squared(to - value) < square(kJump) ? to - value : Vec3(0);
  value += way * rows_.share;
  previous = value - way * rows_.share_a_tick;
}

void Lanes::rotation(Quat& value, Quat& previous, float step) {
  Pose from{.rotation = value.w < 0 ? -value : value};
  Pose to;
  for (int part = 0; part < 4; ++part) {
    std::tie(from.rotation[part], to.rotation[part]) = reals(from.rotation[part], step);
  }
  value = blend(from, to, rows_.share).rotation;
  previous = blend(from, to, rows_.share - rows_.share_a_tick).rotation;
}

void Lanes::pose(Pose& value, Pose& previous, float step) {
  place(value.position, previous.position, step);
  rotation(value.rotation, previous.rotation, step / 2);
}

void Lanes::def(std::uint16_t& index, Listed catalog) {
  whole(index);
  if (numbers_ == nullptr) return;
  const auto& numbers = numbers_->at(std::to_underlying(catalog));
  const std::optional<std::uint16_t> today = index < numbers.size() ? numbers[index] : std::nullopt;
  complete_ = complete_ && today;
  index = today.value_or(0);
}

void transfer(Lanes& lanes, View& view) {
  lanes.up_to(view.outcome, Outcome::won);
  for (int* count : {&view.wave, &view.enemies_left, &view.stats.waves}) lanes.up_to(*count, 100 * kMany);
  lanes.whole(view.enemies_marked, view.directed);
  countdown(lanes, view.next_wave_in);
  Stats& stats = view.stats;
  Score& score = view.score;
  lanes.up_to(stats.ticks_alive, -kLongAgo);
  lanes.held(stats.crystal, kPoints);
  for (double* damage : {&stats.damage_dealt, &stats.damage_taken}) lanes.real(*damage, kPoints);
  for (double* part :
       {&score.waves, &score.kills, &score.damage_dealt, &score.time, &score.damage_taken, &score.crystal}) {
    lanes.real(*part, 1);
  }
  score.total = std::min<std::int64_t>(score.total, INT32_MAX);
  lanes.up_to(score.total, std::int64_t{INT32_MAX});
}

void transfer(Lanes& lanes, int& kills) { lanes.up_to(kills, kMany); }

void transfer(Lanes& lanes, PlayerView& player) {
  Vec3 height = player.eye - player.feet;
  lanes.whole(player.id);
  lanes.def(player.def.index, Listed::rigs);
  lanes.place(player.eye, player.previous_eye, kClose);
  lanes.vector(height, kClose);
  player.feet = player.eye - height;
  lanes.vector(player.velocity, kSpeed);
  lanes.cyclic(player.yaw, kAngle, 360);
  lanes.real(player.pitch, kAngle);
  lanes.maybe(player.head, [&](Quat& head) {
    Quat earlier;
    lanes.rotation(head, earlier, kClose / 2);
  });
  lanes.held(player.health, kPoints);
  lanes.def(player.weapon.index, Listed::weapons);
  lanes.real(player.spread, kAngle);
  lanes.up_to(player.emp_charges, 100);
  lanes.share(player.emp_progress);
  lanes.real(player.emp_cooldown, kTime);
  lanes.vector(player.walked, kClose);
  lanes.share(player.head_in_wall);
  lanes.whole(player.grounded, player.guarding, player.tracked, player.climbing, player.swimming,
              player.teleport.allowed);
}

void transfer(Lanes& lanes, WeaponView& weapon) {
  lanes.def(weapon.def.index, Listed::weapons);
  weapon.pool = std::floor(weapon.pool / kFar) * kFar;  // Or it would show a shot that it does not yet have.
  lanes.held(weapon.pool, kFar);
  lanes.whole(weapon.refilling, weapon.overheated, weapon.prop);
}

void transfer(Lanes& lanes, Vec3& arc_point) { lanes.vector(arc_point, kFar); }

void transfer(Lanes& lanes, HandView& hand) {
  lanes.pose(hand.pose, hand.previous, kClose);
  for (float& curl : hand.fingers) lanes.share(curl);
  lanes.real(hand.wrist, 0.25F);
  lanes.whole(hand.candidate);
}

void transfer(Lanes& lanes, BastionView& bastion) {
  lanes.held(bastion.crystal, kPoints);
  lanes.moment(bastion.crystal_hurt_at);
  lanes.real(bastion.swap_in, kTime);
  countdown(lanes, bastion.returns_in);
  countdown(lanes, bastion.other.returns_in);
  lanes.whole(bastion.other.frozen, bastion.at_console, bastion.running);
  lanes.def(bastion.round, Listed::rounds);
  lanes.up_to(bastion.wave_count, 10000);
  lanes.up_to(bastion.music, 3);
}

void transfer(Lanes& lanes, WaveView& wave) {
  for (int* count : {&wave.number, &wave.to_spawn, &wave.alive}) lanes.up_to(*count, kMany);
  lanes.def(wave.enemy.index, Listed::enemies);
  lanes.def(wave.variant, Listed::variants);
  lanes.whole(wave.gate);
  lanes.maybe(wave.next_in, [&](float& left) { lanes.held(left, kTime); });
}

void transfer(Lanes& lanes, ShotView& shot) {
  lanes.up_to(shot.kind, ShotKind::deflected);
  lanes.def(shot.material.index, Listed::materials);
  lanes.up_to(shot.fired_at, -kLongAgo);
  for (Vec3* part : {&shot.position, &shot.velocity, &shot.muzzle}) lanes.held(*part, kNear);
  for (float* metres : {&shot.travelled, &shot.reach}) lanes.held(*metres, kFar);
}

void transfer(Lanes& lanes, EmpView& emp) {
  lanes.held(emp.centre, kFar);
  lanes.real(emp.radius, kFar);
  lanes.share(emp.progress);
}

void transfer(Lanes& lanes, PropView& prop) {
  lanes.def(prop.def.index, Listed::props);
  lanes.up_to(prop.state, PropState::fixed);
  lanes.pose(prop.pose, prop.previous, kClose);
  lanes.vector(prop.velocity, 2 * kSpeed);
}

void transfer(Lanes& lanes, GrabView& grab) {
  lanes.whole(grab.id);
  transfer(lanes, grab.by);
}

void transfer(Lanes& lanes, HolsterView& holster) {
  Pose earlier;
  lanes.whole(holster.rig);
  lanes.def(holster.weapon.index, Listed::weapons);
  lanes.pose(holster.pose, earlier, kNear / 4);
}

void transfer(Lanes& lanes, FoeView& foe) {
  lanes.def(foe.def.index, Listed::enemies);
  lanes.def(foe.variant, Listed::variants);
  lanes.up_to(foe.state, EnemyState::dead);
  lanes.share(foe.progress);
  lanes.pose(foe.pose, foe.previous, kNear);
  lanes.vector(foe.velocity, kSpeed);
  lanes.cyclic(foe.travelled, kFar, 1024);
  lanes.share(foe.health);
  lanes.moment(foe.hurt_at);
  lanes.whole(foe.shields, foe.sideways, foe.sees);
  lanes.maybe(foe.sword, [&](Pose& sword) { lanes.pose(sword, foe.previous_sword, kNear); });
}

void transfer(Lanes& lanes, Limb& limb) { lanes.pose(limb.pose, limb.previous, kNear); }

void transfer(Lanes& lanes, EnemyView& enemy) {
  float alarm = static_cast<float>(enemy.alarm) / UINT8_MAX;
  lanes.held(enemy.position, kFar);
  lanes.def(enemy.def.index, Listed::enemies);
  lanes.up_to(enemy.state, EnemyState::dead);
  lanes.share(alarm);
  enemy.alarm = static_cast<std::uint8_t>(alarm * UINT8_MAX);
  lanes.vector(enemy.lean, kFar);
  lanes.cyclic(enemy.travelled, 4 * kFar, 1024);
  lanes.moment(enemy.hurt_at);
  enemy.health = std::ceil(enemy.health / kPoints) * kPoints;  // The least of it is still life.
  lanes.held(enemy.health, kPoints);
}

void transfer(Lanes& lanes, Event& event) {
  lanes.up_to(event.kind, EventKind::crystal_hurt);
  lanes.up_to(event.tick, -kLongAgo);
  lanes.whole(event.id, event.head);
  lanes.def(event.enemy.index, Listed::enemies);
  lanes.def(event.weapon.index, Listed::weapons);
  lanes.held(event.at, kFar);
  lanes.held(event.direction, kFar);
  lanes.held(event.amount, kFar);
  lanes.held(event.seconds, kNear);
  transfer(lanes, event.cause);
  transfer(lanes, event.by);
}

Vec3 enemy_position(Row row) { return row.size() > 3 ? Vec3(row[1], row[2], row[3]) * kFar : Vec3(0); }

void fly(ShotView& shot, Tick ticks) {
  const Vec3 way = shot.velocity * (static_cast<float>(ticks) * kTickSeconds);
  shot.position += way;
  shot.travelled += std::copysign(glm::length(way), static_cast<float>(ticks));
}

}  // namespace neonhold::replay
