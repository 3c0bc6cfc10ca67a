#include "ui/hud/feedback.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kMostBlows = 8;
constexpr std::size_t kMostWarnings = 32;
constexpr float kCrystalTrailSpeed = 120;  // Health a second.
constexpr float kPainPerDamage = 0.04F;
constexpr float kPainEbb = 0.8F;   // A second.
constexpr float kTrailSpeed = 45;  // Health a second.
constexpr float kTrailDelay = 0.4F;
constexpr double kScoreRoll = 9;  // A second.

void note_blow(Feedback& feedback, const Event& event) {
  if (feedback.blows.size() == kMostBlows) feedback.blows.erase(feedback.blows.begin());
  feedback.blows.push_back({event.at, event.amount, event.tick});
  feedback.pain = std::min(1.0F, std::max(feedback.pain, 0.25F) + event.amount * kPainPerDamage);
}

void note_kill(Feedback& feedback, const Event& event) {
  feedback.streak = to_seconds(event.tick - feedback.kill_at) < kStreakSeconds ? feedback.streak + 1 : 1;
  feedback.kill_at = event.tick;
}

void note_hit(Feedback& feedback, const Event& event) {
  feedback.hit_at = event.tick;
  feedback.last_hit = event.enemy;
  if (event.head) feedback.headshot_at = event.tick;
}

void note_warning(std::vector<Feedback::Warning>& warnings, const Event& event, float seconds) {
  if (warnings.size() == kMostWarnings) warnings.erase(warnings.begin());
  warnings.push_back({event.id, event.enemy, event.at, event.tick, event.tick + to_ticks(seconds)});
}

void note_bastion(Feedback& feedback, const Event& event) {
  switch (event.kind) {
    case EventKind::gate_warning:
      std::erase_if(feedback.gates, [&](const Feedback::Warning& gate) { return gate.from == event.at; });
      note_warning(feedback.gates, event, event.seconds);
      break;
    case EventKind::crystal_hurt:
      if (to_seconds(event.tick - feedback.crystal_hurt_at) > kAlarmSeconds) feedback.alarm_at = event.tick;
      feedback.crystal_hurt_at = event.tick;
      break;
    case EventKind::swap:  // The other body's wounds are not this one's.
      feedback.swapped_at = event.tick;
      feedback.blows.clear();
      feedback.pain = feedback.health_trail = 0;
      break;
    case EventKind::block:
      (event.cause.kind == CauseKind::enemy ? feedback.parry_at : feedback.block_at) = event.tick;
      break;
    case EventKind::round_start: feedback.round_began_at = event.tick; break;
    case EventKind::round_stop:
      feedback.gates.clear();
      feedback.round_began_at = feedback.wave_began_at = kLongAgo;
      break;
    default: break;
  }
}

void note(Feedback& feedback, const Event& event) {
  switch (event.kind) {
    case EventKind::damage:
      if (event.cause.by_player) note_hit(feedback, event);
      break;
    case EventKind::kill:
      if (event.cause.by_player) note_kill(feedback, event);
      break;
    case EventKind::wave_start:
      feedback.wave_began_at = event.tick;
      feedback.wave_size = 0;
      break;
    case EventKind::hurt: note_blow(feedback, event); break;
    case EventKind::wave_end: feedback.wave_ended_at = event.tick; break;
    case EventKind::deflect: feedback.deflect_at = event.tick; break;
    case EventKind::fire: feedback.fired_at = event.tick; break;
    case EventKind::dry_fire: feedback.dry_at = event.tick; break;
    case EventKind::draw: feedback.drawn_at = event.tick; break;
    case EventKind::emp_charge: feedback.charged_at = event.tick; break;
    case EventKind::warn: note_warning(feedback.warnings, event, event.amount); break;
    default: note_bastion(feedback, event);
  }
}

}  // namespace

void Feedback::observe(const View& view) {
  const auto seconds = static_cast<float>(to_seconds(view.tick - now));
  now = view.tick;
  pain = std::max(0.0F, pain - kPainEbb * seconds);
  for (const Event& event : view.events) {
    const bool partners = event.kind == EventKind::hurt && view.bastion && event.id != view.player.id;
    if (!partners) note(*this, event);
  }

  if (blows.empty() || since(blows.back().at) > kTrailDelay) health_trail -= kTrailSpeed * seconds;
  health_trail = std::max(health_trail, view.player.health);
  if (since(crystal_hurt_at) > kTrailDelay) crystal_trail -= kCrystalTrailSpeed * seconds;
  crystal_trail = std::max(crystal_trail, view.bastion ? view.bastion->crystal : 0);
  wave_size = std::max(wave_size, view.enemies_left);
  shown_score = std::lerp(static_cast<double>(view.score.total), shown_score, std::exp(-kScoreRoll * seconds));
}

}  // namespace neonhold
