#include "playtest/end_line.hpp"

#include <nlohmann/json.hpp>
#include <ostream>

#include "content/content.hpp"
#include "core/hash.hpp"
#include "game/game.hpp"

namespace neonhold {

void write_end_line(const Game& game, const Content& content, std::ostream& out) {
  using Json = nlohmann::ordered_json;
  const auto number = [](double value) { return std::round(value * 1e6) / 1e6 + 0.0; };
  View view;
  game.peek(view);
  const Stats& stats = view.stats;
  Json kills = Json::object();
  for (const EnemyId kind : content.enemies.ids()) kills[content.enemies.name(kind)] = stats.kills[kind.index];
  const Json line{{"t", to_seconds(view.tick)},
                  {"event", "end"},
                  {"outcome", std::array{"time", "lost", "won"}.at(std::to_underlying(view.outcome))},
                  {"score", view.score.total},
                  {"stats",
                   {{"waves", stats.waves},
                    {"kills", kills},
                    {"damage_dealt", number(stats.damage_dealt)},
                    {"damage_taken", number(stats.damage_taken)},
                    {"seconds", to_seconds(stats.ticks_alive)}}},
                  {"hash", hash_text(game.hash())}};
  out << line.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

}  // namespace neonhold
