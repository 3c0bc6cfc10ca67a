#include "xr/room.hpp"

#include "xr/sample.hpp"

namespace neonhold::xr {
namespace {

constexpr float kLean = 0.15F;     // m that the head moves before the feet follow.
constexpr float kLeash = 1;        // m from the feet, beyond which the head pushes the world along.
constexpr float kFastestWalk = 4;  // m/s
constexpr float kLeap = 0.6F;      // m in a tick, beyond what its speed explains: a teleport.
constexpr float kStepKept = 0.88F;

}  // namespace

void Room::enter(const PlayerView& player, const Pose& head, float heading) {
  anchor_ = level(head.position) + kUp * anchor_.y;
  yaw_ = wrap_degrees(heading - heading_of(head.rotation));
  feet_ = player.feet;
  walked_ = player.walked;
  grounded_ = player.grounded;
  step_ = 0;
  cut();
}

void Room::follow(const PlayerView& player) {
  const Vec3 unexplained = player.feet - std::exchange(feet_, player.feet) - player.velocity * kTickSeconds;
  anchor_ += level(player.walked - std::exchange(walked_, player.walked));
  const bool stayed_down = std::exchange(grounded_, player.grounded) && player.grounded;
  if (glm::length(unexplained) > kLeap) {
    step_ = 0;
    cut();
  } else if (stayed_down) {
    step_ -= unexplained.y;
  }
  step_ *= kStepKept;
  earlier_ = std::exchange(later_, smoothed());
  if (std::exchange(cut_, false)) earlier_ = later_;
}

void Room::turn(float degrees, Vec3 head) {
  const Vec3 lean = level(head - anchor_);
  anchor_ += lean - level(rotation_about(kUp, -degrees) * lean);
  yaw_ = wrap_degrees(yaw_ + degrees);
}

void Room::recentre(const Pose& before, const Pose& after) {
  anchor_ += level(after.position - before.position);
  turn(heading_of(before.rotation) - heading_of(after.rotation), after.position);
  cut();
}

Vec3 Room::stride_toward(Vec3 head) {
  const Vec3 lean = limit_length(level(head - anchor_), kLeash);
  anchor_ = level(head) - lean + kUp * anchor_.y;
  return limit_length(lean - limit_length(lean, kLean), kFastestWalk * kTickSeconds);
}

Pose Room::in_world() const { return Pose{feet_, rotation_about(kUp, yaw_)} * Pose{-anchor_}; }

Pose Room::smoothed() const { return Pose{kUp * step_} * in_world(); }

Pose Room::drawn(float lag) const { return cut_ ? smoothed() : blend(later_, earlier_, lag / kTickSeconds); }

}  // namespace neonhold::xr
