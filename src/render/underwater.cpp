#include "render/underwater.hpp"

#include "core/random.hpp"

namespace neonhold::render {
namespace {

constexpr float kMurk = 1.0F / 9;  // A metre.
constexpr int kBubbles = 160;
constexpr float kBubbleCell = 9;  // m. The same bubbles fill every cube of this size.

}  // namespace

void Underwater::gather(const Moment& moment, Scene& scene) const {
  const Vec3 eye = moment.head.position;
  if (!waters_.contain(eye)) return;
  Random random(0);
  for (int bubble = 0; bubble < kBubbles; ++bubble) {
    const float size = random.unit();
    const auto risen = static_cast<float>(std::fmod(moment.now * (0.25 + 0.5 * size), kBubbleCell));
    const Vec3 place = Vec3{random.unit(), random.unit(), random.unit()} * kBubbleCell + kUp * risen;
    const Vec3 at = eye + (glm::fract((place - eye) / kBubbleCell) - 0.5F) * kBubbleCell;
    const float clear = 1 - glm::smoothstep(0.3F, 0.5F, glm::distance(at, eye) / kBubbleCell);
    if (waters_.contain(at))
      scene.glows.push_back(
          {.at = at, .radius = 0.03F + 0.05F * size, .color = (color_ + 0.3F) * 0.4F * clear, .ring = 1});
  }
}

void Underwater::describe(const Moment& moment, WorldData& world) const {
  if (!waters_.contain(moment.head.position)) return;
  world.fog_density = kMurk;
  world.haze_color = color_ * 0.12F;
  world.reflectivity = 0;
  // No fog hides the sky, so it takes the water's colour itself.
  for (Vec3* light : {&world.sky_color, &world.horizon_color, &world.eclipse_color}) {
    *light = color_ * glm::length(*light) * 0.5F;
  }
}

}  // namespace neonhold::render
