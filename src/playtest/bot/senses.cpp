#include "playtest/bot/senses.hpp"

namespace neonhold {
namespace {

constexpr float kSight = 60;            // m, where the fog ends it.
constexpr float kHearing = 14;          // m
constexpr float kCosHalfView = 0.6F;    // 53 degrees.
constexpr std::size_t kAttention = 40;  // Enemies.

}  // namespace

void Senses::notice() {
  const Vec3 eye = self().eye;
  const Vec3 forward = facing();
  std::vector<std::pair<float, const EnemyView*>> candidates;
  for (const EnemyView& enemy : view.enemies) {
    const float range = glm::distance(enemy.position, eye);
    const bool seen = range < kSight && glm::dot(enemy.position - eye, forward) > kCosHalfView * range;
    const bool signals = enemy.state != EnemyState::advance && enemy.state != EnemyState::idle;
    if (seen || range < kHearing || signals || view.enemies_marked) candidates.emplace_back(range, &enemy);
  }
  const auto kept = candidates.begin() + static_cast<std::ptrdiff_t>(std::min(candidates.size(), kAttention));
  std::ranges::partial_sort(candidates, kept);  // Ties go by place in the View.
  noticed.clear();
  for (auto candidate = candidates.begin(); candidate != kept; ++candidate) noticed.push_back(*candidate->second);
}

int Senses::noticed_near(Vec3 point, float radius) const {
  return static_cast<int>(std::ranges::count_if(noticed, [&](const EnemyView& enemy) {
    return enemy.health > 0 && length_squared(enemy.position - point) < square(radius);
  }));
}

}  // namespace neonhold
