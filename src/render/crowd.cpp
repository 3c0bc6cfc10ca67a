#include "render/crowd.hpp"

#include "content/animation.hpp"

namespace neonhold::render {
namespace {

constexpr std::uint32_t kCycleSteps = 64;
constexpr std::uint32_t kOutOfStep = 23;  // Steps between one enemy's cycle and the next one's.
constexpr float kTravelWrap = 1024;       // m
constexpr float kDetailRadii = 64;        // An enemy is whole out to this many times its radius.
constexpr float kBankGravity = 14;        // m/s^2 of sideways acceleration that banks a flier by 45 degrees.
constexpr float kLargeHorde = 1000;       // Enemies at which darkening starts.
constexpr float kGreatHorde = 12000;
constexpr std::size_t kWalkerPacking = 25;  // Walkers share one floor, so each crowds the view like this many fliers.
constexpr float kHalfDarkRange = 7;         // m, in a great horde.
constexpr float kManyWounded = 14;          // At once, which halves their flash: a whole crowd's would be a large one.
constexpr float kHurtSeconds = 0.12F;

std::vector<PartPose> sample_cycle(const Model& model, const Animation* move) {
  const Animation still;
  const Animation& animation = move != nullptr ? *move : still;
  std::vector<PartPose> cycle;
  for (std::uint32_t step = 0; step < kCycleSteps; ++step) {
    const float seconds = animation.seconds * static_cast<float>(step) / kCycleSteps;
    for (const Pose& pose : part_poses(model, animation, seconds)) cycle.emplace_back(pose);
  }
  return cycle;
}

/// One that barely moves turns to the player.
Vec3 facing_of(Vec3 velocity, Vec3 to_player) {
  const float slowness = 0.5F - length_squared(velocity) / 8;
  if (slowness > 0) velocity += unit_or(level(to_player), kForward) * slowness;
  return unit_or(velocity, kForward);
}

Vec3 banked_up(Vec3 back, Vec3 lean) {
  const Vec3 lift = level(lean) + kUp * kBankGravity;
  return unit_or(lift - back * glm::dot(lift, back), kRight);
}

float alarm_of(const EnemyView& enemy) { return static_cast<float>(enemy.alarm) / 255; }

/// From 1 to 0 and back, smoothly, once for each whole number.
float beat(float beats) { return glm::smoothstep(0.0F, 1.0F, std::abs(2 * glm::fract(beats) - 1)); }

/// Only a few lights are drawn, so a fuse that is not `near` offers none.
void show_fuse(const EnemyView& enemy, float radius, Vec3 light, bool near, Instance& instance, Scene& scene) {
  const float burnt = square(alarm_of(enemy));
  const float urgency = 0.15F + 0.85F * burnt + 0.15F * beat(burnt * 5);
  instance.heat = urgency * 1.2F;
  instance.flash = std::max(instance.flash, square(square(urgency)) * 0.6F);
  if (near) scene.lights.push_back({instance.position, 4.5F, light * urgency});
  scene.glows.push_back({instance.position, radius * (2 + 2 * urgency), light * square(urgency) * 0.6F});
}

/// A flier flashes all over, and a gunner's barrels light up.
void show_warning(const EnemyView& enemy, const EnemyDef& def, Vec3 light, Instance& instance, Scene& scene) {
  const float alarm = alarm_of(enemy);
  const float urgency = 0.3F + 0.4F * beat(alarm * 2);
  instance.heat = urgency * 2;
  if (!def.gun) {
    instance.flash = std::max(instance.flash, square(urgency));
    scene.glows.push_back({instance.position, def.radius * (2 + 2 * urgency), light * square(urgency) * 0.8F});
    return;
  }
  const Quat aim = rotation_about(kUp, turn_toward(unit_or(enemy.lean, kForward)).y);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec3 barrel = instance.position + aim * (def.gun->barrel * Vec3(side, 1, 1));
    scene.glows.push_back({barrel, 0.25F + 0.6F * alarm, light * (0.4F + alarm), 4, alarm * 0.2F});
  }
}

void show_threat(const EnemyView& enemy, const EnemyDef& def, Vec3 light, bool near, Instance& instance, Scene& scene) {
  switch (enemy.state) {
    case EnemyState::warn: show_warning(enemy, def, light, instance, scene); break;
    case EnemyState::lit:
    case EnemyState::dying: show_fuse(enemy, def.radius, light, near, instance, scene); break;
    case EnemyState::charge:
      instance.heat = 0.9F;
      scene.beams.push_back({instance.position, 0.8F, instance.position - enemy.velocity * 0.16F, 0, light, 0.06F});
      break;
    default: break;
  }
}

/// The indices of those in view. It has no branch, as which they are is too random to predict.
std::span<const std::uint32_t> cull(std::span<const EnemyView> enemies, float radius, const Moment& moment,
                                    std::vector<std::uint32_t>& indices) {
  indices.resize(enemies.size());
  std::size_t count = 0;
  for (std::uint32_t i = 0; i < enemies.size(); ++i) {
    const Vec3 at = enemies[i].position - enemies[i].velocity * moment.seconds_before;
    const bool near = length_squared(at - moment.head.position) <= square(kEnemySight);
    indices[count] = i;
    count += static_cast<std::size_t>(near) & static_cast<std::size_t>(moment.sees(at, radius));
  }
  return {indices.data(), count};
}

Pose turned_about(Vec3 pivot, Quat rotation) { return {pivot - rotation * pivot, rotation}; }

bool descends_from(const Model& model, std::uint16_t part, std::optional<std::uint16_t> ancestor) {
  while (part != 0 && part != ancestor) part = model.parts[part].parent;
  return part == ancestor;
}

}  // namespace

Crowd::Crowd(const Content& content, const Meshes& meshes) {
  for (const EnemyId id : content.enemies.ids()) {
    const EnemyDef& def = content.enemies[id];
    const Model& model = content.models[def.model];
    const Animation* move = find_animation(model, "move");
    kinds_.push_back({&def, &model, meshes[def.model], light_of(content.palette[def.material]),
                      sample_cycle(model, move), move != nullptr ? kCycleSteps / move->seconds : 0,
                      find_part(model, "ball"), find_part(model, "turret")});
  }
}

void Crowd::reset() {
  rolls_.clear();
  wounded_ = 0;
}

void Crowd::observe(const View& view) {
  wounded_ *=
      std::exp(-std::abs(static_cast<float>(view.tick - std::exchange(observed_, view.tick))) * kTickSeconds * 3);
  for (const Event& event : view.events) {
    if (event.kind == EventKind::kill) rolls_.erase(event.id);
    if (event.kind == EventKind::damage && event.id != std::exchange(last_wounded_, event.id)) ++wounded_;
  }
}

void Crowd::gather(const View& view, const Moment& moment, FrameMemory& memory, Scene& scene) {
  std::vector<std::span<const EnemyView>> groups(kinds_.size());
  for (std::span<const EnemyView> rest = view.enemies; !rest.empty();) {
    const EnemyId def = rest.front().def;
    const auto end = std::ranges::partition_point(rest, [&](const EnemyView& enemy) { return enemy.def == def; });
    groups[def.index] = {rest.begin(), end};
    rest = {end, rest.end()};
  }
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    if (!kinds_[i].def->foe) gather_kind(kinds_[i], groups[i], view, moment, memory, scene);
  }
}

[[gnu::always_inline]] inline void Crowd::pose(const Kind& kind, const EnemyView& enemy, Vec3 player,
                                               float seconds_before, Instance& instance) {
  const Vec3 facing = facing_of(kind.def->fly ? enemy.velocity : level(enemy.velocity), player - enemy.position);
  const float travelled = enemy.travelled + kTravelWrap - glm::dot(enemy.velocity, facing) * seconds_before;
  if (kind.ball || kind.turret) {
    instance.first_pose = pose_gunner(kind, enemy, travelled, facing);
    return;
  }
  instance.back = -facing;
  if (kind.def->fly) instance.up = banked_up(instance.back, enemy.lean);
  const std::uint32_t step = static_cast<std::uint32_t>(travelled * kind.steps_a_metre) + enemy.id * kOutOfStep;
  instance.first_pose = step % kCycleSteps * static_cast<std::uint32_t>(kind.model->parts.size());
}

void Crowd::gather_kind(const Kind& kind, std::span<const EnemyView> enemies, const View& view, const Moment& moment,
                        FrameMemory& memory, Scene& scene) {
  const Style style{.detail_range = kind.def->radius * kDetailRadii};
  // A great horde darkens with depth, or it would be one flat wall of light. Those that threaten stay bright.
  const std::size_t horde = kind.def->fly ? view.enemies.size() : enemies.size() * kWalkerPacking;
  const float excess = (static_cast<float>(horde) - kLargeHorde) / (kGreatHorde - kLargeHorde);
  const float crowding = std::clamp(excess, 0.0F, 1.0F) / square(kHalfDarkRange);
  const float hurt_flash = 1 / (1 + square(wounded_ / kManyWounded));
  const std::span<const std::uint32_t> seen = cull(enemies, kind.mesh.radius * 1.5F, moment, visible_);
  GrowingBatch<Instance> whole = memory.make_room<Instance>(seen.size());
  GrowingBatch<Instance> coarse = memory.make_room<Instance>(seen.size());
  poses_ = kind.cycle;
  for (const std::uint32_t index : seen) {
    const EnemyView& enemy = enemies[index];
    Instance instance{.position = enemy.position - enemy.velocity * moment.seconds_before};
    const float range_squared = length_squared(instance.position - moment.head.position);
    pose(kind, enemy, view.player.eye, moment.seconds_before, instance);
    instance.heat = 1 / (1 + crowding * range_squared) - 1;
    instance.flash =
        hurt_flash * std::max(0.0F, 1 - static_cast<float>(view.tick - enemy.hurt_at) * (kTickSeconds / kHurtSeconds));
    const bool near = range_squared < square(style.detail_range);
    if (enemy.state != EnemyState::advance) show_threat(enemy, *kind.def, kind.light, near, instance, scene);
    (near ? whole : coarse).add(instance);
  }
  const gpu::Slice poses = memory.put_all(poses_).items;
  scene.models.push_back({kind.mesh.coarse(), coarse.batch, poses, style, false});
  scene.models.push_back({kind.mesh, whole.batch, poses, style});
}

/// Its instance stays unturned, and each part is turned in the world instead.
std::uint32_t Crowd::pose_gunner(const Kind& kind, const EnemyView& enemy, float travelled, Vec3 facing) {
  Roll& roll = rolls_.try_emplace(enemy.id, Roll{{}, travelled}).first->second;
  const float metres = std::remainder(travelled - std::exchange(roll.travelled, travelled), kTravelWrap);
  const Vec3 axle = unit_or(glm::cross(kUp, facing), kRight);
  roll.rotation = glm::normalize(rotation_about(axle, metres / kind.def->radius / kRadiansPerDegree) * roll.rotation);

  const Vec3 aim = turn_toward(unit_or(enemy.lean, facing));
  const auto first = static_cast<std::uint32_t>(poses_.size());
  const Model& model = *kind.model;
  for (std::size_t i = 0; i < model.parts.size(); ++i) {
    const bool rolls = descends_from(model, static_cast<std::uint16_t>(i), kind.ball);
    poses_.emplace_back(rolls ? turned_about(model.parts[*kind.ball].pivot, roll.rotation)
                              : Pose{{}, rotation_about(kUp, aim.y)});
  }
  return first;
}

}  // namespace neonhold::render
