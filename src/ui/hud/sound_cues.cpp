#include "ui/hud/notices.hpp"
#include "ui/hud/readings.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kEarshot = 30;  // m
constexpr float kLinger = 1;    // s after the blow, so that a short sound can be read.
constexpr std::size_t kMostCues = 5;

std::string words_for(const Content& content, EnemyId enemy) {
  const EnemyDef& def = content.enemies[enemy];
  const char* sound = def.fuse ? " FUSE" : def.gun ? " AIMS" : def.foe ? " WINDS UP" : " SHRIEKS";
  return in_capitals(content.enemies.name(enemy)) + sound;
}

float strength_of(const Hud& hud, const Feedback::Warning& warning) {
  return (kLinger - hud.feedback.since(warning.strikes_at)) / 0.3F;
}

std::optional<SoundCue> nearest_warning(const Hud& hud, EnemyId kind) {
  const Feedback::Warning* nearest = nullptr;
  float least = kEarshot;
  for (const Feedback::Warning& warning : hud.feedback.warnings) {
    const float distance = glm::distance(warning.from, hud.sight.eye.position);
    if (warning.enemy != kind || strength_of(hud, warning) <= 0 || distance >= least) continue;
    nearest = &warning;
    least = distance;
  }
  if (nearest == nullptr) return std::nullopt;
  const auto source = std::ranges::find(hud.view.enemies, nearest->id, &EnemyView::id);
  return SoundCue{words_for(hud.content, kind), hud.color(kind).toward(kWhite, 0.35F).faded(strength_of(hud, *nearest)),
                  source != hud.view.enemies.end() ? source->position : nearest->from};
}

}  // namespace

std::vector<SoundCue> find_sound_cues(const Hud& hud) {
  std::vector<SoundCue> cues;
  if (!hud.style.sound_cues) return cues;
  if (hud.view.bastion && alarm_of(hud) > 0) {
    cues.push_back({"CRYSTAL ALARM", hud.theme.danger.faded(alarm_of(hud)), crystal_position(hud)});
  }
  for (const EnemyId kind : hud.content.enemies.ids()) {
    if (auto cue = nearest_warning(hud, kind)) cues.push_back(*std::move(cue));
  }
  for (const Feedback::Warning& gate : hud.feedback.gates) {
    if (strength_of(hud, gate) > 0)
      cues.push_back({"GATE OPENS", hud.theme.text.faded(strength_of(hud, gate)), gate.from});
  }
  cues.resize(std::min(cues.size(), kMostCues));
  return cues;
}

void draw_sound_cue(Canvas& canvas, const Hud& hud, const SoundCue& cue, Vec2 at) {
  const Vec2 way = heading(hud.sight.bearing(cue.from));
  canvas.haze(at + Vec2(100, 0), {200, 36}, kShadow.faded(0.8F * cue.color.alpha));
  canvas.arc(at, 21, 0, 360, {cue.color.faded(0.35F), 1.5F});
  canvas.stroke(dart(at + way * 16.0F, way, 13), {cue.color, 3, 0, true});
  canvas.text(at + Vec2(34, 0), cue.words, label_style(cue.color));
}

void draw_sound_cues(Canvas& canvas, const Hud& hud) {
  Vec2 at(safe_area(canvas.size()).high.x - 240, canvas.size().y * 0.58F);
  for (const SoundCue& cue : find_sound_cues(hud)) {
    draw_sound_cue(canvas, hud, cue, at);
    at.y += 50;
  }
}

}  // namespace neonhold
