#include "app/viewpoints.hpp"

#include "render/camera.hpp"

namespace neonhold {

Viewpoint player_viewpoint(const View& view, float lag, float yaw, float pitch) {
  const Vec3 eye = glm::mix(view.player.eye, view.player.previous_eye, lag / kTickSeconds);
  const Quat look =
      view.player.head ? rotation_about(kUp, yaw) * *view.player.head : rotation_from_turn({pitch, yaw, 0});
  return {.eye = {eye, look}, .lag = lag, .first_person = true, .hud = true};
}

Viewpoint fallen_viewpoint(const View& view, float seconds) {
  const PlayerView& player = view.player;
  const float fallen = glm::smoothstep(0.0F, 1.2F, seconds);
  const Vec3 turn = glm::mix(Vec3(player.pitch, player.yaw, 0), Vec3(12, player.yaw, 14), fallen);
  return {{glm::mix(player.eye, player.feet + 0.45F * kUp, fallen), rotation_from_turn(turn)}};
}

Viewpoint circling_viewpoint(const View& view, float lag) {
  constexpr double kDegreesASecond = 3;
  constexpr Vec3 kOffset{0, 11, 20};
  const auto angle = static_cast<float>(std::fmod(kDegreesASecond * (to_seconds(view.tick) - lag), 360));
  return {looking_at(rotation_about(kUp, angle) * kOffset, 8.0F * kUp), lag};
}

}  // namespace neonhold
