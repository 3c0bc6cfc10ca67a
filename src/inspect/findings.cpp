#include "inspect/findings.hpp"

#include <format>

namespace neonhold::inspect {
namespace {

enum class Use : std::uint8_t { start, touch, enemies };

class MarkerCheck {
 public:
  explicit MarkerCheck(const Site& site) : site_(site) {}

  Findings run() {
    const ArenaDef& arena = site_.level.arena;
    player_sound_ = check("the player's marker", arena.marker, Use::start);
    if (arena.stronghold) check_stronghold(*arena.stronghold);
    return found_;
  }

  [[nodiscard]] bool player_sound() const { return player_sound_; }

 private:
  void check_stronghold(const Stronghold& hold) {
    const bool crystal_sound = check("the crystal", hold.crystal, Use::enemies);
    check("the console", hold.console.at, Use::touch);
    for (const Marker& rig : hold.rigs) check(std::format("the rig {:?}", rig.name), rig.at, Use::start);
    for (const Marker& gate : hold.gates) {
      const std::string name = std::format("the gate {:?}", gate.name);
      if (check(name, gate.at, Use::enemies) && crystal_sound && island_at(gate.at) != island_at(hold.crystal)) {
        found_.push_back({gate.at, name + " has no path to the crystal"});
      }
    }
  }

  [[nodiscard]] int island_at(Vec3 point) const {
    return site_.ground().graph().island(ground_below(site_.level, point));
  }

  bool check(const std::string& name, Vec3 at, Use use) {
    const char* problem = problem_at(at, use);
    if (problem != nullptr) found_.push_back({at, name + " " + problem});
    return problem == nullptr;
  }

  [[nodiscard]] const char* problem_at(Vec3 at, Use use) const {
    const Level& level = site_.level;
    const auto floor = level.scenery.floor_height(at);
    if (!floor) return "is beyond the floor's edge";
    if (at.y < *floor - 0.3F) return "is under the floor";
    if (!level.scenery.overlaps({at + kUp * 0.3F, 1.4F, 0.3F}).empty()) return "is inside a wall";
    const auto landing = level.scenery.cast_ray(at + kUp * 0.5F, kUp * (*floor - at.y - 1));
    if (level.in_lava(at) || (landing && level.in_lava(landing->point))) return "is in the lava";
    const Node node = ground_below(level, at);
    if (node == kNoNode) return "is inside a wall, or has no room to stand on";
    if (use == Use::touch && player_sound_ && !site_.reach.has(node))
      return "is inside a wall, or out of the player's reach";
    if (use == Use::start && !leads_home(node)) return "is inside a wall, or shut off from where enemies spawn";
    return nullptr;
  }

  [[nodiscard]] bool leads_home(Node node) const {
    const int home = site_.ground().home();
    return site_.ground().graph().island(node) == home || Reach(site_.content, site_.level, node).has_island(home);
  }

  const Site& site_;
  Findings found_;
  bool player_sound_ = false;
};

}  // namespace

Findings find_faults(const Site& site) {
  if (site.ground().roomy_nodes().empty())
    return {{site.level.arena.marker, "there is no ground for enemies to spawn on"}};
  MarkerCheck markers(site);
  Findings found = markers.run();
  if (!markers.player_sound()) return found;  // The rest follow from where the player can go.
  for (const auto find : {find_hole, find_ghosts, find_cramped_place, find_safe_perches})
    found.append_range(find(site));
  return found;
}

}  // namespace neonhold::inspect
