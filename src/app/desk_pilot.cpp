#include "app/desk_pilot.hpp"

#include <SDL3/SDL_events.h>

#include "game/level.hpp"

namespace neonhold {
namespace {

constexpr float kLeastJolt = 0.4F;  // Of the heavy motor. What is lighter, such as most shots, leaves the camera still.
constexpr float kJoltSeconds = 0.35F;
constexpr float kShakeRoll = 1.1F;     // Degrees. The camera never turns off the aim.
constexpr float kShakeReach = 0.025F;  // m

WeaponChoice weapons_of(const Content& content, const PlayerView& player) {
  if (player.weapons.empty()) return {};
  std::vector<int> slots(player.weapons.size());
  std::ranges::transform(player.weapons, slots.begin(),
                         [&](const auto& held) { return content.weapons[held.def].slot; });
  return {std::move(slots), content.weapons[player.weapon].slot};
}

float left_of(float jolt, float age) { return jolt * square(std::clamp(1 - age / kJoltSeconds, 0.0F, 1.0F)); }

}  // namespace

DeskPilot::DeskPilot(const Content& content, const Settings& settings)
    : content_(content), settings_(settings), controls_(settings) {}

void DeskPilot::handle(const SDL_Event& event, bool playing) {
  pad_ = device_of(event).value_or(pad_);
  if (event.type == SDL_EVENT_GAMEPAD_REMOVED && event.gdevice.which == pad_) pad_ = 0;
  playing ? controls_.handle(event) : controls_.handle_releases(event);
}

void DeskPilot::begin(const View& view) {
  controls_.start({view.player.yaw, view.player.pitch}, weapons_of(content_, view.player), view.bastion.has_value());
  jolt_ = 0;
}

void DeskPilot::steer(double seconds, const View& view) {
  const auto clear = [this](Vec3 from, Vec3 to) { return level_ == nullptr || !level_->scenery.blocks(from, to); };
  const bool helps = pad_ != 0 && settings_.aim_assist > 0;
  controls_.steer(seconds, helps ? aim_help(content_, view, settings_.aim_assist, clear) : AimHelp{});
}

void DeskPilot::feel(const View& view) {
  const Rumble rumble = rumble_of(content_, view);
  if (rumble.heavy >= kLeastJolt && rumble.heavy > left_of(jolt_, to_seconds(view.tick - jolted_at_))) {
    jolt_ = rumble.heavy;
    jolted_at_ = view.tick;
  }
  if (pad_ == 0 || rumble.seconds <= 0 || settings_.rumble <= 0) return;
  const auto strength = [&](float share) { return static_cast<Uint16>(share * settings_.rumble * SDL_MAX_UINT16); };
  SDL_RumbleGamepad(SDL_GetGamepadFromID(pad_), strength(rumble.heavy), strength(rumble.light),
                    static_cast<Uint32>(rumble.seconds * 1000));
}

Viewpoint DeskPilot::viewpoint(const View& view, float lag) const {
  const Look look = controls_.look();
  Viewpoint from =
      player_viewpoint(view, lag, static_cast<float>(std::remainder(look.yaw, 360)), static_cast<float>(look.pitch));
  const float age = static_cast<float>(to_seconds(view.tick - jolted_at_)) + kTickSeconds - lag;
  const float shake = settings_.shake ? left_of(jolt_, age) : 0;
  from.eye = from.eye * Pose{Vec3(std::sin(age * 71), std::sin(age * 93), 0) * kShakeReach * shake,
                             rotation_about(kForward, std::sin(age * 55) * kShakeRoll * shake)};
  return from;
}

std::string DeskPilot::control_name(Action action) const {
  return neonhold::control_name(settings_.bindings, action, pad_ != 0, pad_);
}

}  // namespace neonhold
