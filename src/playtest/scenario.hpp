#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "content/content.hpp"
#include "content/fields.hpp"
#include "game/setup.hpp"
#include "playtest/bot/bot_style.hpp"
#include "playtest/script.hpp"
#include "view/view.hpp"

namespace neonhold {

inline constexpr Range kScenarioTime{0, 86400, "s"};

struct ScenarioSpawn {
  Tick tick = 0;  // It comes after this tick and before the next.
  SpawnOrder order;
  std::string id;
  int count = 1;
  float spread = 0;  // m
  Place place;

  /// The name of one of them in the trace.
  [[nodiscard]] std::string id_of(int index) const { return count == 1 ? id : id + "." + std::to_string(index + 1); }
};

struct ScenarioCamera {
  Vec3 at{0, 30, 60};
  Vec3 look_at;
};

struct Scenario {
  Tick ticks = 0;
  Tick sample_every = 0;
  GameSetup setup;
  Layout layout;
  std::optional<BotStyle> bot;
  std::vector<ScenarioSpawn> spawns;  // In order of time.
  Script script;
  std::optional<ScenarioCamera> camera;
  bool ranked = false;
};

/// Both throw UserError.
Scenario read_scenario(const std::filesystem::path& path, const Content& content);
Scenario parse_scenario(std::string_view text, const Content& content);

/// A seed that differs from run to run.
std::uint64_t fresh_seed();

}  // namespace neonhold
