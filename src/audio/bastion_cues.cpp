#include "audio/bastion_cues.hpp"

#include "content/animation.hpp"

namespace neonhold::audio {
namespace {

constexpr float kFullSwing = 12;  // m/s
constexpr float kFullSplash = 6;  // m/s

}  // namespace

BastionCues::BastionCues(const Content& content, const Place& place)
    : content_(content),
      place_(place),
      grab_(content.sounds.get("grab")),
      release_(content.sounds.get("release")),
      holster_(content.sounds.get("holster")),
      whoosh_(content.sounds.get("whoosh")),
      thud_(content.sounds.get("thud")),
      block_(content.sounds.get("block")),
      stagger_(content.sounds.get("stagger")),
      swap_(content.sounds.get("swap")),
      respawn_(content.sounds.get("respawn")),
      teleport_(content.sounds.get("teleport")),
      round_start_(content.sounds.get("round_start")),
      round_stop_(content.sounds.get("round_stop")),
      gate_warning_(content.sounds.get("gate_warning")),
      crystal_hurt_(content.sounds.get("crystal_hurt")),
      crystal_alarm_(content.sounds.get("crystal_alarm")),
      victory_(content.sounds.get("victory")),
      defeat_(content.sounds.get("defeat")),
      splash_(content.sounds.get("splash")),
      overheat_(content.sounds.get("overheat")),
      cooled_(content.sounds.get("recharge")) {}

void BastionCues::read_event(const Event& event, const View& view, std::vector<Cue>& wishes) const {
  switch (event.kind) {
    case EventKind::grab:
    case EventKind::release:
    case EventKind::swing: return read_hands(event, view, wishes);
    case EventKind::impact:
    case EventKind::damage:
      if (const PropDef* prop = striker(event.cause, view))
        wishes.push_back({prop->sounds.hit.value_or(thud_), event.at});
      return;
    case EventKind::block: return wishes.push_back({block_, event.at});
    case EventKind::stagger: return wishes.push_back({stagger_, event.at});
    case EventKind::swap: return wishes.push_back({swap_});
    case EventKind::respawn: return wishes.push_back({respawn_, event.at});
    case EventKind::teleport: return wishes.push_back({teleport_});
    case EventKind::round_start: return wishes.push_back({round_start_});
    case EventKind::round_stop:
      if (view.outcome == Outcome::playing) wishes.push_back({round_stop_});
      return;
    case EventKind::gate_warning: return wishes.push_back({gate_warning_, event.at});
    case EventKind::crystal_hurt:
      wishes.push_back({crystal_hurt_, event.at});
      return wishes.push_back({crystal_alarm_});
    default: return;
  }
}

const PropDef* BastionCues::striker(const Cause& cause, const View& view) const {
  if (cause.kind == CauseKind::prop) return &content_.props[{cause.def}];
  if (cause.kind != CauseKind::weapon || view.hands.empty()) return nullptr;
  const WeaponDef& weapon = content_.weapons[{cause.def}];
  return weapon.held && !weapon.bullet && !weapon.grenade ? &*weapon.held : nullptr;
}

void BastionCues::read_hands(const Event& event, const View& view, std::vector<Cue>& wishes) const {
  const auto prop = std::ranges::find(view.props, event.id, &PropView::id);
  const bool found = prop != view.props.end();
  const PropSounds sounds = found ? content_.props[prop->def].sounds : PropSounds{};
  if (event.kind == EventKind::swing) {
    return wishes.push_back(
        {sounds.swing.value_or(whoosh_), event.at, std::clamp(event.amount / kFullSwing, 0.6F, 1.2F)});
  }
  const bool by_hand = event.by.kind != Holder::Kind::socket;
  const bool own = by_hand && event.by.id == view.player.id;
  const std::optional<Vec3> at = found && !own ? std::optional(prop->pose.position) : std::nullopt;
  if (event.kind == EventKind::grab) wishes.push_back({by_hand ? sounds.grab.value_or(grab_) : holster_, at});
  if (event.kind == EventKind::release && by_hand) wishes.push_back({release_, at});
}

void BastionCues::read_changes(const View& view, std::vector<Cue>& wishes) {
  read_steps(view, wishes);
  read_splashes(view, wishes);
  read_heat(view.player, wishes);
  const bool ended = std::exchange(outcome_, view.outcome) == Outcome::playing && view.outcome != Outcome::playing;
  if (ended && view.bastion) wishes.push_back({view.outcome == Outcome::won ? victory_ : defeat_});
}

/// A heel lands twice in each loop of `move`.
void BastionCues::read_steps(const View& view, std::vector<Cue>& wishes) {
  const std::map<EntityId, int> before = std::exchange(steps_, {});
  for (const FoeView& foe : view.foes) {
    const EnemyDef& def = content_.enemies[foe.def];
    const Animation* move = find_animation(content_.models[def.model], "move");
    if (!has_footsteps(def) || !def.sounds.voice || move == nullptr || foe.state == EnemyState::dead) continue;
    const int step = steps_[foe.id] = static_cast<int>(2 * foe.travelled / move->seconds);
    const auto last = before.find(foe.id);
    if (last == before.end() || last->second == step) continue;
    wishes.push_back({*def.sounds.voice, foe.pose.position - kUp * def.foe->ride(), 1, step % 2 == 0 ? 0.95F : 1.05F});
  }
}

void BastionCues::read_splashes(const View& view, std::vector<Cue>& wishes) {
  const std::vector<EntityId> before = std::exchange(dry_, {});
  const auto dip = [&](EntityId id, Vec3 at, Vec3 velocity) {
    if (!place_.waters.contain(at)) return dry_.push_back(id);
    if (std::ranges::contains(before, id))
      wishes.push_back({splash_, at, std::min(glm::length(velocity) / kFullSplash, 1.3F)});
  };
  dip(view.player.id, view.player.feet + kUp * 0.2F, view.player.velocity);
  for (const PropView& prop : view.props) dip(prop.id, prop.pose.position, prop.velocity * 0.6F);
  for (const FoeView& foe : view.foes) dip(foe.id, foe.pose.position, foe.velocity);
}

void BastionCues::read_heat(const PlayerView& player, std::vector<Cue>& wishes) {
  for (const WeaponView& weapon : player.weapons) {
    if (std::exchange(overheated_[weapon.def], weapon.overheated) == weapon.overheated) continue;
    wishes.push_back({weapon.overheated ? overheat_ : cooled_});
  }
}

}  // namespace neonhold::audio
