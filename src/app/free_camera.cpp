#include "app/free_camera.hpp"

#include <SDL3/SDL_events.h>

#include "input/gamepad.hpp"
#include "settings/settings.hpp"

namespace neonhold {
namespace {

constexpr float kSpeed = 10;  // m/s
constexpr float kSprint = 4;
constexpr float kEasing = 10;            // Of its velocity, each second.
constexpr float kFarthest = 400;         // m from the arena's middle.
constexpr Vec2 kDragDegrees{220, 124};   // Across the whole picture, and down it.
constexpr Vec2 kStickDegrees{150, 100};  // Each second.

}  // namespace

void FreeCamera::handle(const SDL_Event& event) {
  if (event.type == SDL_EVENT_KEY_DOWN) held_.insert(event.key.scancode);
  if (event.type == SDL_EVENT_KEY_UP) held_.erase(event.key.scancode);
  if (event.type == SDL_EVENT_GAMEPAD_REMOVED) axes_ = {};
  if (event.type == SDL_EVENT_GAMEPAD_AXIS_MOTION && event.gaxis.axis < axes_.size()) {
    axes_.at(event.gaxis.axis) = static_cast<float>(event.gaxis.value) / SDL_JOYSTICK_AXIS_MAX;
  }
}

void FreeCamera::place(const Pose& pose) {
  position_ = pose.position;
  velocity_ = {};
  turn_ = turn_toward(pose.forward());
}

float FreeCamera::keys(int more, int less) const {
  return static_cast<float>(held_.contains(more)) - static_cast<float>(held_.contains(less));
}

bool FreeCamera::steering() const {
  constexpr std::array kKeys{SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D};
  return std::ranges::any_of(kKeys, [&](int key) { return held_.contains(key); }) ||
         glm::length(Vec2(axes_[SDL_GAMEPAD_AXIS_LEFTX], axes_[SDL_GAMEPAD_AXIS_LEFTY])) > 0.3F;
}

void FreeCamera::advance(float seconds, Vec2 dragged, const Settings& settings) {
  const Vec2 look = stick_response({axes_[SDL_GAMEPAD_AXIS_RIGHTX], axes_[SDL_GAMEPAD_AXIS_RIGHTY]},
                                   settings.look_dead_zone, settings.response_curve);
  const Vec2 turned = dragged * kDragDegrees + look * kStickDegrees * seconds;
  turn_ = {std::clamp(turn_.x - turned.y, -89.0F, 89.0F), wrap_degrees(turn_.y - turned.x), 0};

  const Vec2 push =
      stick_response({axes_[SDL_GAMEPAD_AXIS_LEFTX], axes_[SDL_GAMEPAD_AXIS_LEFTY]}, settings.move_dead_zone);
  const Vec3 along(push.x + keys(SDL_SCANCODE_D, SDL_SCANCODE_A), 0, push.y + keys(SDL_SCANCODE_S, SDL_SCANCODE_W));
  const float rise = axes_[SDL_GAMEPAD_AXIS_RIGHT_TRIGGER] - axes_[SDL_GAMEPAD_AXIS_LEFT_TRIGGER] +
                     keys(SDL_SCANCODE_R, SDL_SCANCODE_F);
  const float speed = kSpeed * (held_.contains(SDL_SCANCODE_LSHIFT) ? kSprint : 1);
  const Vec3 wish = limit_length(pose().rotation * along + kUp * rise, 1) * speed;
  velocity_ = glm::mix(velocity_, wish, std::min(kEasing * seconds, 1.0F));
  position_ = limit_length(position_ + velocity_ * seconds, kFarthest);
}

}  // namespace neonhold
