#include "app/vr_pilot.hpp"

#include "app/shell.hpp"
#include "game/level.hpp"
#include "game/player/marker.hpp"

namespace neonhold {
namespace {

constexpr float kOpeningFade = 0.8F;  // s
constexpr float kHurtStrength = 0.6F;
constexpr float kHurtSeconds = 0.08F;

}  // namespace

void VrPilot::sense(const xr::Sample& sample) {
  steering_.sense(sample, settings_, shell_->playing() && sample.focused);
  pulses_.advance(static_cast<float>(sample.seconds));
}

void VrPilot::pulse(std::size_t hand, float strength, float seconds) {
  if (!pulses_.admit(hand, strength * settings_.haptics, seconds)) return;
  headset_.vibrate(hand, std::min(strength * settings_.haptics, 1.0F), seconds);
  ++pulses_sent_;
}

void VrPilot::prepare(GameSetup& setup) { setup.player.hands = xr::at_rest(settings_.left_handed); }

void VrPilot::begin(const View& view) {
  const Content& content = shell_->content();
  steering_.begin(view.player, marker_of(content, level_->arena, content.modes[view.mode], view.player.def).yaw);
  comfort_.blink(kOpeningFade);
  ticked_ = false;
}

void VrPilot::take_body(const PlayerView& player) {
  // The last View still has the other rig looking where it did when it was left.
  const std::optional<BastionView>& before = shell_->session().view().bastion;
  const bool swapped = before && before->other.player.id == player.id;
  const PlayerView& left = swapped ? before->other.player : player;
  steering_.take_body(player, left.yaw + (swapped ? left.head.transform(xr::heading_of).value_or(0) : 0));
  ticked_ = false;
}

Command VrPilot::command(int ticks_left) {
  follow_tick();
  ticked_ = true;
  return steering_.command(xr::tick_share(ticks_left, shell_->lag(), frame_seconds_));
}

void VrPilot::follow_tick() {
  if (!std::exchange(ticked_, false)) return;
  shell_->session().run()->game->peek(player_);
  steering_.follow(player_);
}

void VrPilot::feel(const View& view) {
  follow_tick();
  comfort_.observe(view);
  for (const Event& event : view.events) {
    if (event.kind == EventKind::pulse && event.by.id == view.player.id && event.by.kind != Holder::Kind::socket) {
      pulse(event.by.kind == Holder::Kind::left ? xr::kLeftHand : xr::kRightHand, event.amount, event.seconds);
    } else if (event.kind == EventKind::hurt && event.id == view.player.id) {
      for (const std::size_t hand : xr::kHands) pulse(hand, kHurtStrength, kHurtSeconds);
    }
  }
}

Viewpoint VrPilot::viewpoint(const View& /*view*/, float lag) const {
  return {.eye = steering_.room().drawn(lag) * steering_.head(), .lag = lag, .first_person = true, .hud = true};
}

std::string VrPilot::control_name(Action action) const {
  const xr::ControllerProfile& profile = headset_.profile();
  const std::size_t main = xr::main_hand(settings_.left_handed);
  const std::size_t off = xr::off_hand(settings_.left_handed);
  const auto on = [](std::size_t hand, std::string_view control) {
    return control.empty() ? "" : std::format("{} {}", hand == xr::kLeftHand ? "Left" : "Right", control);
  };
  switch (action) {
    case Action::forward:
    case Action::left:
    case Action::back:
    case Action::right: return on(off, profile.stick_name);
    case Action::sprint: return on(off, profile.stick_name) + ", pressed";
    case Action::crouch: return on(main, profile.stick_name) + " down";
    case Action::jump: return on(main, profile.lower_names[main]);
    case Action::alt: return on(off, profile.lower_names[off]);
    case Action::emp:
    case Action::swap: return on(main, profile.upper_names[main]);
    case Action::fire: return "Trigger";
    case Action::grab: return "Grip";
    default: return "";
  }
}

}  // namespace neonhold
