#include "game/modes/score.hpp"

namespace neonhold {

Score score_of(const Stats& stats, const ModeDef& mode, const Content& content) {
  Score score{.waves = static_cast<double>(stats.waves) * mode.score.wave,
              .damage_dealt = stats.damage_dealt * mode.score.damage_dealt,
              .time = static_cast<double>(stats.ticks_alive) * mode.score.second / kTicksPerSecond,
              .damage_taken = stats.damage_taken * mode.score.damage_taken,
              .crystal = static_cast<double>(stats.crystal) * mode.score.crystal};
  for (const EnemyId kind : content.enemies.ids()) {
    score.kills += static_cast<double>(stats.kills[kind.index]) * mode.score.kill.value_or(content.enemies[kind].score);
  }
  const double sum = score.waves + score.kills + score.damage_dealt + score.time + score.damage_taken + score.crystal;
  score.total = static_cast<std::int64_t>(std::clamp(std::floor(sum), 0.0, 1e18));
  return score;
}

}  // namespace neonhold
