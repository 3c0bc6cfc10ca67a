#include "audio/surroundings.hpp"

#include <algorithm>
#include <array>

#include "audio/signal.hpp"
#include "content/content.hpp"
#include "view/wielders.hpp"

namespace neonhold::audio {
namespace {

constexpr float kThreatReach = 20;  // m at which an enemy counts for half.
constexpr float kShotEarshot = 12;  // m
constexpr float kFastBlade = 14;    // m/s
constexpr float kLowHealth = 0.35F;

/// The enemies of one kind in one quarter, heard as one. An enemy's power is the square of its distance gain.
struct Crowd {
  float power = 0;
  float nearest = 0;  // The greatest power.
  Vec3 heading;       // Toward its loudest members.

  void include(Vec3 offset, float member) {
    power += member;
    nearest = std::max(nearest, member);
    heading += offset * square(member);
  }

  /// It is as far away as its nearest member, and numbers add slowly, so even a huge flock swells as it comes.
  [[nodiscard]] Cue cue(SoundId id, const SoundDef& sound, Vec3 listener) const {
    const float distance = sound.near * std::sqrt(std::max(0.0F, 1 / nearest - 1));
    return {.sound = id,
            .at = listener + unit_or(heading * (1 / square(nearest)), kUp) * distance,
            .gain = 1 + 0.25F * std::log2(power / nearest),
            .pitch = from_semitones(sound.rise * std::sqrt(nearest))};
  }
};

}  // namespace

Place::Place(const Content& content, const Layout& layout) : waters(content, layout) {
  constexpr std::string_view kPrefix = "sound_";
  const ArenaDef& arena = content.arenas[layout.arena];
  if (arena.stronghold) crystal = arena.stronghold->crystal;
  if (!arena.model) return;
  for (const ModelMarker& marker : content.models[*arena.model].markers) {
    if (!marker.name.starts_with(kPrefix)) continue;
    ambience.push_back({{content.sounds.get(marker.name.substr(kPrefix.size())), marker.at}});
  }
}

Surroundings::Surroundings(const Content& content, const Place& place)
    : content_(content),
      place_(place),
      shot_(content.sounds.get("shot_passing")),
      guard_(content.sounds.get("guard")),
      low_health_(content.sounds.get("low_health")),
      crystal_(content.sounds.get("crystal_hum")),
      underwater_(content.sounds.get("underwater")) {}

std::span<const HeldCue> Surroundings::read(const View& view, Vec3 listener) {
  cues_.clear();
  threat_ = 0;
  listener_ = listener;
  if (view.outcome != Outcome::playing) return cues_;
  for (std::span rest = view.enemies; !rest.empty();) {
    const auto same_kind = [&](const EnemyView& enemy) { return enemy.def == rest.front().def; };
    const auto count = static_cast<std::size_t>(std::ranges::partition_point(rest, same_kind) - rest.begin());
    read_kind(rest.first(count));
    rest = rest.subspan(count);
  }
  read_shots(view);
  read_player(view.player);
  read_blades(view);
  read_place(view);
  return cues_;
}

void Surroundings::read_kind(std::span<const EnemyView> enemies) {
  const EnemyId id = enemies.front().def;
  const EnemyDef& def = content_.enemies[id];
  const float near_squared = def.sounds.voice ? square(content_.sounds[*def.sounds.voice].near) : 1;
  std::array<Crowd, 4> quarters;
  float pressing = 0;
  for (const EnemyView& enemy : enemies) {
    if (enemy.state == EnemyState::dying) continue;
    const Vec3 offset = enemy.position - listener_;
    const float squared = length_squared(offset);
    pressing += square(kThreatReach) / (square(kThreatReach) + squared);
    quarters[(offset.x > 0 ? 1 : 0) + (offset.z > 0 ? 2 : 0)].include(offset, near_squared / (near_squared + squared));
  }
  threat_ += pressing * std::sqrt(def.health / 20);

  const bool drones = def.sounds.voice && !has_footsteps(def);
  for (std::uint32_t i = 0; drones && i < quarters.size(); ++i) {
    if (quarters[i].power == 0) continue;
    const SoundId voice = *def.sounds.voice;
    cues_.push_back({quarters[i].cue(voice, content_.sounds[voice], listener_), 4U * id.index + i});
  }
  if (def.fuse && def.sounds.warn) read_fuses(enemies, *def.sounds.warn);
}

void Surroundings::read_fuses(std::span<const EnemyView> enemies, SoundId fuse) {
  for (const EnemyView& enemy : enemies) {
    const bool burning = enemy.state == EnemyState::lit || enemy.state == EnemyState::dying;
    if (burning) consider(fuse, enemy.id, enemy.position, enemy.alarm / 255.0F);
  }
  keep_nearest();
}

/// A shot's pitch falls as it goes by.
void Surroundings::read_shots(const View& view) {
  for (const ShotView& shot : view.shots) {
    const Vec3 toward = listener_ - shot.position;
    if (shot.kind != ShotKind::enemy || length_squared(toward) > square(kShotEarshot)) continue;
    consider(shot_, shot.id, shot.position, glm::dot(unit_or(toward, {}), unit_or(shot.velocity, {})));
  }
  keep_nearest();
}

void Surroundings::read_player(const PlayerView& player) {
  if (player.guarding) cues_.push_back({{.sound = guard_}});
  const float danger = 1 - player.health / (kLowHealth * content_.rigs[player.def].health);
  if (danger <= 0 || player.health <= 0) return;
  const float pitch = from_semitones(content_.sounds[low_health_].rise * danger);
  cues_.push_back({{.sound = low_health_, .gain = 0.5F + 0.5F * danger, .pitch = pitch}});
}

/// A held thing's hum swells and rises with the speed of its far end past the player.
void Surroundings::read_blades(const View& view) {
  for (const PropView& prop : view.props) {
    const PropDef& def = content_.props[prop.def];
    if (!def.sounds.hum || hand_on(view, prop.id) == nullptr) continue;
    const Vec3 end = kForward * -def.bounds.low.z;
    const Vec3 carried = wielder_of(view, prop) == &view.player ? view.player.velocity : Vec3(0);
    const Vec3 velocity = (prop.pose * end - prop.previous * end) / kTickSeconds - carried;
    const float haste = std::min(glm::length(velocity) / kFastBlade, 1.0F);
    const float pitch = from_semitones(content_.sounds[*def.sounds.hum].rise * haste);
    cues_.push_back({{*def.sounds.hum, prop.pose * (end / 2.0F), 1 + 2.5F * haste, pitch}, prop.id});
  }
}

void Surroundings::read_place(const View& view) {
  cues_.append_range(place_.ambience);
  if (place_.waters.contain(listener_)) cues_.push_back({{.sound = underwater_}});
  const std::optional<BastionDef>& def = content_.modes[view.mode].bastion;
  if (!view.bastion || !def || !place_.crystal) return;
  const float wounds = 1 - view.bastion->crystal / def->crystal_health;
  cues_.push_back({{.sound = crystal_,
                    .at = *place_.crystal + kUp * def->crystal_height / 2.0F,
                    .pitch = from_semitones(content_.sounds[crystal_].rise * wounds)}});
}

void Surroundings::consider(SoundId sound, EntityId owner, Vec3 at, float tension) {
  const SoundDef& def = content_.sounds[sound];
  const float squared = length_squared(at - listener_);
  const auto copies = static_cast<std::size_t>(def.copies);
  if (nearest_.size() == copies) {
    if (squared >= nearest_.back().distance_squared) return;
    nearest_.pop_back();
  }
  const Cue cue{.sound = sound, .at = at, .pitch = from_semitones(def.rise * tension)};
  nearest_.insert(std::ranges::upper_bound(nearest_, squared, {}, &Candidate::distance_squared),
                  {squared, {cue, owner}});
}

void Surroundings::keep_nearest() {
  for (const Candidate& candidate : nearest_) cues_.push_back(candidate.held);
  nearest_.clear();
}

}  // namespace neonhold::audio
