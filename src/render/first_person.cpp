#include "render/first_person.hpp"

#include "content/animation.hpp"
#include "core/random.hpp"

namespace neonhold::render {
namespace {

constexpr float kStrideRadians = 0.85F;  // A metre.
constexpr float kFlashSeconds = 0.07F;
constexpr float kTrailSeconds = 0.09F;
constexpr int kTrailPieces = 14;
constexpr int kTrailStrands = 7;

float approach(float rate, float seconds) { return 1 - std::exp(-rate * seconds); }

/// Rises to 1 at `peak` seconds and dies away.
float pulse(double age, float peak) {
  const float x = std::max(static_cast<float>(age), 0.0F) / peak;
  return x * std::exp(1 - x);
}

/// From about 0.4 for a light gun to 1 for one that fires once a second.
float heft(const WeaponDef& weapon) { return std::clamp(std::pow(weapon.rate, -0.37F), 0.3F, 1.0F); }

void play(std::span<PartMotion> motions, const Model& model, std::string_view name, double age, float weight = 1) {
  const Animation* animation = find_animation(model, name);
  if (animation != nullptr && age >= 0 && weight > 0)
    add_animation(motions, *animation, static_cast<float>(age), weight);
}

void play_once(std::span<PartMotion> motions, const Model& model, std::string_view name, double age) {
  const Animation* animation = find_animation(model, name);
  if (animation != nullptr && age < animation->seconds) play(motions, model, name, age);
}

Pose muzzle_of(const Model& model, const std::vector<Pose>& parts) {
  const ModelMarker* marker = find_marker(model, "muzzle");
  return marker != nullptr ? parts[marker->part] * Pose{marker->at, {}} : Pose{kForward, {}};
}

}  // namespace

void add_muzzle_flash(const MuzzleFlash& flash, double now, Scene& near, Scene& world) {
  const auto& [weapon, light, muzzle, fired, scale] = flash;
  const auto age = static_cast<float>(now - fired);
  if (age < 0 || age > 0.5F) return;
  const float size = heft(weapon) * scale;
  Random random(to_ticks(fired));
  // Its light on the world fades slowly, so that rapid fire is a steady glow and not a strobe.
  world.lights.push_back({muzzle * (kForward * 0.6F), 7, light * size * 0.9F * square(1 - age / 0.5F)});
  near.sparks.push_back({muzzle.position, age, muzzle.forward(), 4.5F * size, light * 2.0F, 0.16F, 0.45F, 0.0022F, 0,
                         static_cast<std::uint32_t>(random.bits())});
  if (age < 0.15F) {
    near.rings.push_back(
        {muzzle * (kForward * age * 1.5F), age, muzzle.forward(), 0.085F * size, light * 1.5F, 0.15F, 0, 0.003F});
  }
  const float left = 1 - age / kFlashSeconds;
  if (left > 0)
    near.glows.push_back({muzzle * (kForward * 0.04F), (0.07F + 0.15F * size) * (0.6F + 0.4F * left),
                          light * 4.0F * left, 7, random.unit()});
}

void FirstPerson::observe(const View& view, bool sways) {
  const double now = to_seconds(view.tick);
  for (const Event& event : view.events) note(event, view.player);
  if (!state_.time) state_.look = {view.player.pitch, view.player.yaw};
  if (state_.time == now) return;
  state_.step = static_cast<float>(now - state_.time.value_or(now - 1));
  state_.time = now;
  state_.before = state_.now;
  follow(view.player, state_.step);
  if (!sways) state_.now.move = state_.now.turn = {};
  blend_animations(view.player, state_.step);
}

void FirstPerson::note(const Event& event, const PlayerView& player) {
  const double time = to_seconds(event.tick - 1);
  if (event.kind == EventKind::draw) {
    state_.drawn = time;
    state_.fired = state_.recharged = kNever;
    state_.now.guard = state_.now.recharge = 0;
  }
  if (event.kind == EventKind::fire && event.weapon == player.weapon) state_.fired = time;
  if (event.kind == EventKind::recharge && event.weapon == player.weapon) state_.recharged = time;
  if (event.kind == EventKind::land) {
    state_.landed = time;
    state_.landing = std::min(event.amount, 14.0F);
  }
}

void FirstPerson::follow(const PlayerView& player, float seconds) {
  State& state = state_;
  const Vec2 turned{player.pitch - state.look.x, wrap_degrees(player.yaw - state.look.y)};
  state.look = {player.pitch, player.yaw};
  state.lag = glm::mix(state.lag, glm::clamp(turned / seconds * -0.007F, -2.0F, 2.0F), approach(14, seconds));
  const Vec3 drift = limit_length(rotation_about(kUp, -player.yaw) * player.velocity, 12);
  state.drift = glm::mix(state.drift, drift, approach(9, seconds));
  const float speed = std::min(glm::length(level(player.velocity)), 9.0F);
  state.pace = glm::mix(state.pace, player.grounded ? speed / 7 : 0, approach(10, seconds));
  state.stride = std::fmod(state.stride + speed * seconds * kStrideRadians, 360 * kRadiansPerDegree);

  const Vec3 bob = Vec3(std::sin(state.stride) * 0.007F, std::cos(state.stride * 2) * 0.004F - 0.004F, 0) * state.pace;
  state.now.move = bob - state.drift * Vec3(0.0012F, 0.0016F, 0.002F);
  state.now.turn = {state.lag.x, state.lag.y, state.lag.y - state.drift.x * 0.25F};
}

void FirstPerson::blend_animations(const PlayerView& player, float seconds) {
  State& state = state_;
  if (player.guarding && state.now.guard < 0.1F) state.guarded = *state.time - seconds;
  state.now.guard =
      glm::mix(state.now.guard, player.guarding ? 1.0F : 0.0F, approach(player.guarding ? 45 : 20, seconds));

  const auto held = std::ranges::find(player.weapons, player.weapon, &WeaponView::def);
  const Animation* recharge = find_animation(content_.models[content_.weapons[player.weapon].model], "recharge");
  const bool refilling = held != player.weapons.end() && held->refilling;
  const bool shown = recharge != nullptr && state.recharged > state.fired && !player.guarding &&
                     (recharge->loop ? refilling : *state.time - state.recharged < recharge->seconds);
  state.now.recharge = glm::mix(state.now.recharge, shown ? 1.0F : 0.0F, approach(22, seconds));
}

FirstPerson::Carry FirstPerson::carry_at(double now) const {
  const float back = std::clamp(static_cast<float>(state_.time.value_or(now) - now) / state_.step, 0.0F, 1.0F);
  const Carry& a = state_.now;
  const Carry& b = state_.before;
  return {glm::mix(a.move, b.move, back), glm::mix(a.turn, b.turn, back), glm::mix(a.guard, b.guard, back),
          glm::mix(a.recharge, b.recharge, back)};
}

/// In the eye's space.
std::vector<Pose> FirstPerson::poses_at(const Model& model, double now) const {
  const Carry carry = carry_at(now);
  std::vector<PartMotion> motions(model.parts.size());
  play(motions, model, "idle", now);
  play_once(motions, model, "draw", now - state_.drawn);
  play_once(motions, model, "fire", now - state_.fired);
  play(motions, model, "recharge", now - state_.recharged, carry.recharge);
  play(motions, model, "guard", now - state_.guarded, carry.guard);

  const float kick = pulse(now - state_.fired, 0.03F);
  const float twist = Random(to_ticks(state_.fired)).between(-1, 1);
  const float dip = pulse(now - state_.landed, 0.08F) * state_.landing * 0.0022F;
  const Pose body{carry.move + Vec3(0, -dip, kick * 0.012F),
                  rotation_from_turn(carry.turn + Vec3(0.1F, twist * 0.15F, twist * 0.5F) * kick)};
  std::vector<Pose> poses = part_poses(model, motions);
  for (Pose& pose : poses) pose = body * pose;
  return poses;
}

Vec3 FirstPerson::gather(const View& view, const Moment& moment, FrameMemory& memory, Scene& held, Scene& world) const {
  const WeaponDef& weapon = content_.weapons[view.player.weapon];
  const Model& model = content_.models[weapon.model];
  const std::vector<Pose> parts = poses_at(model, moment.now);
  held.models.push_back(single(memory, meshes_[weapon.model], moment.head, parts));
  const Pose muzzle = muzzle_of(model, parts);
  if (weapon.swing) {
    add_blade_trail(weapon, moment, held);
  } else {
    add_muzzle_flash({weapon, light_of(content_.palette[weapon.material]), moment.head * muzzle, state_.fired},
                     moment.now, held, world);
  }
  return muzzle.position;
}

/// Strands along the path that the outer part of the blade has just swept.
void FirstPerson::add_blade_trail(const WeaponDef& weapon, const Moment& moment, Scene& held) const {
  const Model& model = content_.models[weapon.model];
  const ModelMarker* tip = find_marker(model, "muzzle");
  const auto age = static_cast<float>(moment.now - state_.fired);
  const float lasts = 0.65F / weapon.rate;
  if (tip == nullptr || age < 0 || age > lasts) return;
  const Vec3 light = light_of(content_.palette[weapon.material]) * 1.5F;
  const auto blade_at = [&](float share) {
    return moment.head * poses_at(model, moment.now - std::min(age, kTrailSeconds) * share)[tip->part];
  };
  Pose newer = blade_at(0);
  for (int piece = 0; piece < kTrailPieces; ++piece) {
    const Vec2 shares = Vec2(piece, piece + 1) / static_cast<float>(kTrailPieces);
    const Pose older = blade_at(shares.y);
    for (int strand = 0; strand < kTrailStrands; ++strand) {
      const float inward = static_cast<float>(strand) / kTrailStrands;
      const Vec3 point = glm::mix(tip->at, model.parts[tip->part].pivot, inward * 0.55F);
      const Vec2 strength = glm::max(1.0F - shares - inward * 0.8F, 0.0F) * (1 - square(age / lasts));
      held.beams.push_back({newer * point, strength.x, older * point, strength.y, light, 0.004F * (1 - inward)});
    }
    newer = older;
  }
}

}  // namespace neonhold::render
