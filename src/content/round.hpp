#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "content/catalog.hpp"
#include "core/error.hpp"

namespace neonhold {

class Fields;
struct Content;

/// It waits `delay`, spawns `count` enemies `interval` apart, and is over `duration` after the last. Times are in s.
struct WaveDef {
  EnemyId enemy;
  std::optional<VariantId> variant;
  std::string gate;
  int count = 1;
  double delay = 0;
  double interval = 1;
  double duration = 0;
  bool wait_for_kills = false;  // It is over when its enemies are dead instead.
  bool overlap = false;         // The next wave begins alongside it.
  std::optional<int> music;     // 0 to 3, from its start.
  Place gate_place;
};

struct RoundDef {
  std::optional<RoundId> id;  // None if it is not part of the content.
  std::string name;
  std::string about;          // One line for the menu.
  std::optional<int> number;  // Its place in the menu.
  std::optional<ArenaId> arena;
  std::vector<WaveDef> waves;
};

void read_round(Fields& fields, RoundDef& round, const Content& content);

/// The content's rounds: by number, then the rest by name.
std::vector<RoundId> rounds_in_order(const Content& content);
/// One of the content's, by its file's name, its own name or its number; else a file in `folder`. Throws UserError,
/// which is at `place` if there is one.
RoundDef find_round(const Content& content, const std::string& name, const std::filesystem::path& folder = {},
                    const std::optional<Place>& place = {});

/// Its own, or else Bastion's.
ArenaId arena_of(const RoundDef& round, const Content& content);
/// Throws UserError, with the line, if the arena lacks one of its gates.
void check_gates(const RoundDef& round, ArenaId arena, const Content& content);

}  // namespace neonhold
