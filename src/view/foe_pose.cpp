#include "view/foe_pose.hpp"

#include "view/view.hpp"

namespace neonhold {
namespace {

constexpr float kFullStride = 1.5F;  // m/s from which it walks with its whole stride.

std::string_view action_of(EnemyState state) {
  switch (state) {
    case EnemyState::windup: return "windup";
    case EnemyState::strike: return "strike";
    case EnemyState::recover: return "recover";
    case EnemyState::stagger: return "flinch";
    default: return "";
  }
}

}  // namespace

std::vector<PartMotion> foe_motions(const Model& model, const FoeView& foe, float seconds) {
  std::vector<PartMotion> motions(model.parts.size());
  const float stride = std::min(glm::length(level(foe.velocity)) / kFullStride, 1.0F);
  if (const Animation* idle = find_animation(model, "idle")) {
    add_animation(motions, *idle, seconds + static_cast<float>(foe.id % 16), 1 - stride);
  }
  if (const Animation* move = find_animation(model, "move")) add_animation(motions, *move, foe.travelled, stride);
  if (const Animation* action = find_animation(model, action_of(foe.state))) {
    add_animation(motions, *action, foe.progress * action->seconds);
  }
  return motions;
}

}  // namespace neonhold
