#include "render/shots.hpp"

#include <array>
#include <ranges>

namespace neonhold::render {
namespace {

constexpr float kClosingLength = 7;  // m in which the gap shrinks by e, when nothing is near.
constexpr float kTracerSeconds = 0.13F;
constexpr float kSmokeSeconds = 0.45F;
constexpr int kTracerPieces = 8;

/// Pulls the muzzle toward the eye if it would lie beyond what the shot hits, which keeps its place on the screen.
Vec3 picture_of(Vec3 position, float travelled, const ShotView& shot, Vec3 muzzle) {
  if (shot.kind == ShotKind::deflected) return position;
  return position + limit_length(muzzle + shot.muzzle, shot.reach * 0.5F) * muzzle_share(travelled, shot.reach);
}

void draw_enemy_shot(const ShotView& shot, Vec3 light, const Moment& moment, Scene& scene) {
  const Vec3 at = shot.position - shot.velocity * moment.seconds_before;
  if (length_squared(at - moment.head.position) > square(kEnemySight) || !moment.sees(at, 3)) return;
  scene.glows.push_back({.at = at, .radius = 0.5F, .color = light * 1.5F, .ring = 0.7F});
  scene.beams.push_back({at, 1, at - limit_length(shot.velocity * 0.1F, shot.travelled), 0, light, 0.09F});
}

void draw_octahedron(const Pose& pose, float radius, Vec3 light, Scene& scene) {
  constexpr std::array kAxes{kRight, kUp, kForward};
  for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
    for (const Vec2 sides : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
      const Vec3 from = pose * (kAxes[axis] * sides.x * radius);
      scene.beams.push_back({from, 1, pose * (kAxes[(axis + 1) % 3] * sides.y * radius), 1, light, 0.02F});
    }
  }
}

}  // namespace

float muzzle_share(float travelled, float reach) {
  if (travelled >= reach) return 0;
  const float rate = std::max(1 / kClosingLength, 3 / reach);
  const float last = std::exp(-rate * reach);
  return (std::exp(-rate * std::max(travelled, 0.0F)) - last) / (1 - last);
}

void Shots::observe(const View& view) {
  const double now = to_seconds(view.tick);
  for (const ShotView& shot : view.shots) {
    if (shot.kind == ShotKind::enemy) continue;
    Trail& trail = trails_[shot.id];
    trail.shot = shot;
    trail.seen = now;
    if (shot.kind != ShotKind::grenade) continue;
    if (trail.marks.empty() || now - trail.marks.back().time > 0.015)
      trail.marks.push_back({shot.position, shot.travelled, now});
    if (now - trail.marks.front().time > kSmokeSeconds) trail.marks.pop_front();
  }
  for (auto& [id, trail] : trails_) {
    if (trail.seen == now || trail.ended_at) continue;
    const ShotView& shot = trail.shot;
    const float at_most = shot.travelled + glm::length(shot.velocity) * static_cast<float>(now - trail.seen);
    trail.ended_at = std::clamp(shot.reach, shot.travelled, at_most);
  }
  std::erase_if(trails_, [&](const auto& entry) { return now - entry.second.seen > kSmokeSeconds; });
}

void Shots::gather(const View& view, const Moment& moment, Vec3 muzzle, Scene& scene) const {
  for (const ShotView& shot : view.shots) {
    if (shot.kind == ShotKind::enemy) draw_enemy_shot(shot, light_of(content_.palette[shot.material]), moment, scene);
  }
  for (const auto& [id, trail] : trails_) {
    const auto draw = trail.shot.kind == ShotKind::grenade ? draw_grenade : draw_tracer;
    draw(trail, light_of(content_.palette[trail.shot.material]), moment.now, muzzle, scene);
  }
}

void Shots::draw_tracer(const Trail& trail, Vec3 light, double now, Vec3 muzzle, Scene& scene) {
  const ShotView& shot = trail.shot;
  const float speed = glm::length(shot.velocity);
  const float unstopped = shot.travelled + speed * static_cast<float>(now - trail.seen);
  const float head = std::min(unstopped, trail.ended_at.value_or(kInfinity));
  const float tail = std::max(unstopped - speed * kTracerSeconds, 0.0F);
  if (head <= tail) return;
  const auto point = [&](float metres) {
    return picture_of(shot.position + shot.velocity * ((metres - shot.travelled) / speed), metres, shot, muzzle);
  };
  const auto strength = [&](float metres) { return square(1 - (unstopped - metres) / (speed * kTracerSeconds)); };
  float from = tail;
  for (int piece = 1; piece <= kTracerPieces; ++piece) {
    const float to = glm::mix(tail, head, square(static_cast<float>(piece) / kTracerPieces));
    const float width = std::min(0.004F + to * 0.004F, 0.05F);  // It leaves as thin as the barrel.
    scene.beams.push_back({point(from), strength(from), point(to), strength(to), light * 2.2F, width});
    from = to;
  }
  if (!trail.ended_at) scene.glows.push_back({point(head), std::min(0.02F * head, 0.3F), light * 1.5F});
}

void Shots::draw_grenade(const Trail& trail, Vec3 light, double now, Vec3 muzzle, Scene& scene) {
  const ShotView& shot = trail.shot;
  const float later = trail.ended_at ? 0 : static_cast<float>(now - trail.seen);
  const float travelled = shot.travelled + glm::length(shot.velocity) * later;
  const Vec3 at = picture_of(shot.position + shot.velocity * later, travelled, shot, muzzle);
  const auto strength = [&](double time) {
    return square(std::max(1 - static_cast<float>(now - time) / kSmokeSeconds, 0.0F));
  };
  Beam smoke{.to = at, .to_strength = strength(trail.seen), .color = light, .width = 0.04F};
  for (const Mark& mark : std::views::reverse(trail.marks)) {
    if (mark.time > now) continue;
    smoke.from = std::exchange(smoke.to, picture_of(mark.position, mark.travelled, shot, muzzle));
    smoke.from_strength = std::exchange(smoke.to_strength, strength(mark.time));
    scene.beams.push_back(smoke);
  }
  if (trail.ended_at) return;
  const float size = std::min(0.04F + travelled * 0.03F, 0.18F);
  draw_octahedron({at, rotation_about(glm::normalize(Vec3(1, 0.4F, 0.2F)), travelled * 40)}, size, light * 2.0F, scene);
  scene.glows.push_back({at, size * 4, light});
  scene.lights.push_back({at, 6, light * 1.5F});
}

}  // namespace neonhold::render
