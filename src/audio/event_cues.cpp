#include "audio/event_cues.hpp"

#include <array>

#include "audio/signal.hpp"
#include "content/content.hpp"

namespace neonhold::audio {
namespace {

constexpr Tick kLongestDelay = 12;  // After a stall, old events sound at once, not later still.
constexpr float kStride = 2.3F;     // m
constexpr Tick kStreakTicks = 150;
constexpr std::array kStreakSemitones{0.0F, 3.0F, 5.0F, 7.0F, 10.0F, 12.0F};  // Pentatonic, to suit the music.

bool is_partners(const Event& event, const View& view) {
  return view.bastion && !view.bastion->other.frozen && event.id == view.bastion->other.player.id;
}

/// What a second player hears of their own body is not for this one.
bool is_private(const Event& event, const View& view) {
  return is_partners(event, view) && event.kind != EventKind::fire && event.kind != EventKind::respawn;
}

}  // namespace

EventCues::EventCues(const Content& content, const Place& place)
    : content_(content),
      wave_start_(content.sounds.get("wave_start")),
      wave_end_(content.sounds.get("wave_end")),
      spawn_(content.sounds.get("spawn")),
      impact_(content.sounds.get("impact")),
      bounce_(content.sounds.get("bounce")),
      hit_(content.sounds.get("hit")),
      kill_(content.sounds.get("kill")),
      hurt_(content.sounds.get("hurt")),
      explosion_(content.sounds.get("explosion")),
      deflect_(content.sounds.get("deflect")),
      emp_(content.sounds.get("emp")),
      emp_charge_(content.sounds.get("emp_charge")),
      jump_(content.sounds.get("jump")),
      land_(content.sounds.get("land")),
      step_(content.sounds.get("step")),
      death_(content.sounds.get("death")),
      head_hit_(content.sounds.get("head_hit")),
      bastion_(content, place),
      slots_(2 * content.sounds.size()) {}

std::span<const Cue> EventCues::read(const View& view, const Pose& listener) {
  cues_.clear();
  for (Slot& slot : slots_) slot.taken_at = kLongAgo;
  listener_ = listener;
  right_ = listener.rotation * kRight;
  first_tick_ = std::max(view.events.empty() ? view.tick : view.events.front().tick, view.tick - kLongestDelay);
  for (const Event& event : view.events) {
    now_ = std::max(event.tick, first_tick_);
    if (is_private(event, view)) continue;
    read_weapon(event, view);
    read_enemy(event);
    read_other(event);
    bastion_.read_event(event, view, wishes_);
    offer_wishes();
  }
  now_ = view.tick;
  read_steps(view);
  bastion_.read_changes(view, wishes_);
  offer_wishes();
  last_view_ = view.tick;
  return cues_;
}

void EventCues::read_weapon(const Event& event, const View& view) {
  const WeaponSounds& sounds = content_.weapons[event.weapon].sounds;
  if (event.kind == EventKind::fire)
    offer(sounds.fire, is_partners(event, view) ? std::optional(event.at) : std::nullopt);
  if (event.kind == EventKind::dry_fire) offer(sounds.empty);
  if (event.kind == EventKind::draw) offer(sounds.draw);
  if (event.kind == EventKind::recharge && event.weapon == view.player.weapon) offer(sounds.recharge);
  if (event.kind == EventKind::impact && bastion_.striker(event.cause, view) == nullptr) {
    const bool grenade = event.cause.kind == CauseKind::weapon && content_.weapons[{event.cause.def}].grenade;
    offer(grenade ? bounce_ : impact_, event.at);
  }
}

void EventCues::read_enemy(const Event& event) {
  const EnemyDef& enemy = content_.enemies[event.enemy];
  if (event.kind == EventKind::spawn) offer(spawn_, event.at);
  if (event.kind == EventKind::attack) offer(enemy.sounds.attack, event.at);
  if (event.kind == EventKind::warn && !enemy.fuse) offer(enemy.sounds.warn, event.at);  // A fuse is held instead.
  if (event.kind == EventKind::damage) {
    offer(enemy.sounds.hurt, event.at);
    if (event.cause.by_player) offer(event.head ? head_hit_ : hit_);
  }
  if (event.kind == EventKind::kill) {
    offer(enemy.sounds.death, event.at);
    if (event.cause.by_player) offer(kill_, {}, 1, climb_streak());
  }
}

void EventCues::read_other(const Event& event) {
  switch (event.kind) {
    case EventKind::wave_start: return offer(wave_start_);
    case EventKind::wave_end: return offer(wave_end_);
    case EventKind::hurt: return offer(hurt_, {}, std::clamp(0.6F + event.amount / 40, 0.6F, 1.4F));
    case EventKind::explode: return offer(explosion_, event.at, 1, std::clamp(1.6F - event.amount / 12, 0.7F, 1.4F));
    case EventKind::deflect: return offer(deflect_);
    case EventKind::emp: return offer(emp_);
    case EventKind::emp_charge: return offer(emp_charge_);
    case EventKind::jump: return offer(jump_);
    case EventKind::land: return offer(land_, {}, std::clamp(event.amount / 7, 0.2F, 2.0F));
    case EventKind::death: return offer(death_);
    default: return;
  }
}

void EventCues::read_steps(const View& view) {
  if (!view.player.grounded || view.outcome != Outcome::playing) {
    stride_ = 0;
    return;
  }
  const float speed = glm::length(level(view.player.velocity));
  stride_ += speed * kTickSeconds * std::min(view.tick - last_view_, kLongestDelay);
  if (stride_ < kStride) return;
  stride_ = std::fmod(stride_, kStride);
  left_foot_ = !left_foot_;
  offer(step_, {}, std::min(speed / 7, 1.2F), left_foot_ ? 0.92F : 1.06F);
}

/// The pitch of a kill, which climbs while they come quickly.
float EventCues::climb_streak() {
  if (now_ - streak_at_ > kStreakTicks) {
    streak_ = 0;
  } else if (now_ != streak_at_) {
    streak_ = std::min(streak_ + 1, kStreakSemitones.size() - 1);
  }
  streak_at_ = now_;
  return from_semitones(kStreakSemitones[streak_]);
}

void EventCues::offer_wishes() {
  for (const Cue& wish : wishes_) offer(wish.sound, wish.at, wish.gain, wish.pitch);
  wishes_.clear();
}

void EventCues::offer(std::optional<SoundId> sound, std::optional<Vec3> at, float gain, float pitch) {
  if (!sound) return;
  const Vec3 offset = at.value_or(listener_.position) - listener_.position;
  const float distance_squared = length_squared(offset);
  Slot& slot = slots_[2 * sound->index + (glm::dot(offset, right_) > 0 ? 1 : 0)];
  if (slot.taken_at == now_) {
    if (distance_squared >= slot.distance_squared) return;
  } else {
    // Something far away must not keep a threat that is much nearer from being heard.
    if (now_ < slot.free_at && 4 * distance_squared >= slot.distance_squared) return;
    slot = {.free_at = now_ + to_ticks(content_.sounds[*sound].gap), .taken_at = now_, .cue = cues_.size()};
    cues_.emplace_back();
  }
  slot.distance_squared = distance_squared;
  cues_[slot.cue] = {*sound, at, gain, pitch, static_cast<float>(to_seconds(now_ - first_tick_))};
}

}  // namespace neonhold::audio
