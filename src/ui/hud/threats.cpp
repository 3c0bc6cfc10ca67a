#include "ui/hud/threats.hpp"

#include "ui/hud/signs.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kThreatRadius = 250;
constexpr float kThreatsApart = 60;    // Degrees. One chevron stands for all that are nearer to it.
constexpr float kFuseReach = 2;        // Times the blast's radius, within which a lit fuse is a threat.
constexpr float kWindupMargin = 2.5F;  // m beyond its reach, within which a blow may be meant for the player.
constexpr std::size_t kMostMarks = 128;

float distance_to(const Hud& hud, const EnemyView& enemy) {
  return glm::distance(enemy.position, hud.sight.eye.position);
}

float urgency_of(const Hud& hud, const EnemyView& enemy) {
  const float alarm = enemy.alarm / 255.0F;
  switch (enemy.state) {
    case EnemyState::warn: return 0.3F + 0.3F * alarm;
    case EnemyState::shoot: return 0.7F;
    case EnemyState::charge: return 1 - 0.4F * ease(distance_to(hud, enemy), 2, 15);
    case EnemyState::lit:
    case EnemyState::dying: {
      const auto& fuse = hud.content.enemies[enemy.def].fuse;
      return fuse && distance_to(hud, enemy) < kFuseReach * fuse->blast.radius ? 0.5F + 0.5F * alarm : 0;
    }
    case EnemyState::windup:
    case EnemyState::strike: {
      const EnemyDef& def = hud.content.enemies[enemy.def];
      return def.foe && distance_to(hud, enemy) < def.radius + def.foe->attack.reach + kWindupMargin ? 1 : 0;
    }
    default: return 0;
  }
}

void draw_threat(Canvas& canvas, const Hud& hud, const Threat& threat) {
  const Vec2 out = heading(threat.bearing);
  const Vec2 tip = canvas.centre() + out * kThreatRadius;
  const Pen pen{hud.color(threat.def).toward(kWhite, 0.35F).faded(0.7F + 0.3F * threat.urgency), 5};
  const float size = 12 + 8 * threat.urgency;
  canvas.cut_out(chevron(tip, out, size), pen);
  if (threat.urgency > 0.65F) canvas.cut_out(chevron(tip + out * 16.0F, out, size), pen);
}

void draw_mark(Canvas& canvas, const Hud& hud, const EnemyView& enemy, bool labelled) {
  const Vec3 position = enemy.position - enemy.velocity * hud.sight.lag;
  draw_sign(canvas, hud,
            {.at = position + kUp * top_of(hud.content.enemies[enemy.def]),
             .color = hud.color(enemy.def).toward(kWhite, 0.55F),
             .detail = labelled ? distance_text(hud, position) : ""});
}

}  // namespace

std::vector<Threat> find_threats(const Hud& hud, Vec2 canvas_size) {
  std::vector<Threat> all;
  for (const EnemyView& enemy : hud.view.enemies) {
    const float urgency = urgency_of(hud, enemy);
    if (urgency <= 0 || on_screen(hud, enemy.position, canvas_size)) continue;
    all.push_back({enemy.def, hud.sight.bearing(enemy.position), urgency});
  }
  std::vector<Threat> shown;
  while (!all.empty() && shown.size() < kMostThreats) {
    const Threat worst = shown.emplace_back(std::ranges::max(all, {}, &Threat::urgency));
    std::erase_if(all, [&](const Threat& other) {
      return std::abs(wrap_degrees(other.bearing - worst.bearing)) < kThreatsApart;
    });
  }
  return shown;
}

void draw_threats(Canvas& canvas, const Hud& hud) {
  for (const Threat& threat : find_threats(hud, canvas.size())) draw_threat(canvas, hud, threat);
}

void draw_marks(Canvas& canvas, const Hud& hud) {
  if (!hud.view.enemies_marked) return;
  const std::span enemies(hud.view.enemies);
  for (const EnemyView& enemy : enemies.first(std::min(enemies.size(), kMostMarks))) {
    if (enemy.state != EnemyState::dying) draw_mark(canvas, hud, enemy, enemies.size() <= 3);
  }
}

}  // namespace neonhold
