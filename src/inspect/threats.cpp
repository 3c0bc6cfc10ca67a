// Places where the waves of an endless mode cannot get at the player.
#include <format>
#include <map>

#include "inspect/findings.hpp"

namespace neonhold::inspect {
namespace {

constexpr int kBearings = 64;
constexpr float kChest = 1.3F;          // m
constexpr float kWithinReach = 1.5F;    // m of a walker.
constexpr float kLeapRange = 30;        // m. These three are the crowd's.
constexpr float kLeapOver = 2;          // m
constexpr float kGravity = 12;          // m/s^2
constexpr std::size_t kLeastPerch = 4;  // Nodes: 1 m^2.

/// The most that the endless modes and their enemies ask for and can do.
struct Menace {
  explicit Menace(const Content& content) {
    for (const ModeId id : content.modes.ids()) {
      const ModeDef& mode = content.modes[id];
      if (!mode.shares.empty()) spawn_distance = std::max(spawn_distance, mode.spawn_distance);
      for (const WaveShare& share : mode.shares) add(content.enemies[share.enemy]);
    }
  }

  void add(const EnemyDef& enemy) {
    flies = flies || enemy.fly;
    if (enemy.gun) gun_range = std::max(gun_range, enemy.gun->range);
    if (enemy.walk) leap = std::max(leap, square(enemy.walk->leap) / (2 * kGravity) - kLeapOver);
  }

  float spawn_distance = 0;  // m
  bool flies = false;
  float gun_range = 0;  // m
  float leap = 0;       // m up.
};

Vec3 bearing(int index) { return rotation_about(kUp, static_cast<float>(index) * 360 / kBearings) * kForward; }

/// The outermost spawn on each bearing. The farthest from anywhere is among them.
std::vector<Vec3> outer_spawns(const Ground& ground) {
  std::vector<Vec3> row_ends;
  const std::span<const Node> nodes = ground.roomy_nodes();
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const bool inner = i > 0 && i + 1 < nodes.size() && ground.centre(nodes[i - 1]).z == ground.centre(nodes[i + 1]).z;
    if (!inner) row_ends.push_back(level(ground.centre(nodes[i])));
  }
  std::vector<Vec3> outer;
  outer.reserve(kBearings);
  for (int index = 0; index < kBearings; ++index) {
    outer.push_back(std::ranges::max(row_ends, {}, [way = bearing(index)](Vec3 end) { return glm::dot(end, way); }));
  }
  return outer;
}

class Threats {
 public:
  explicit Threats(const Site& site) : site_(site), navigation_(site.level.navigation), menace_(site.content) {}

  [[nodiscard]] bool reach(Vec3 feet) const {
    const Vec3 chest = feet + kUp * kChest;
    return flier_reaches(chest) || walker_reaches(feet) || gun_reaches(chest);
  }

 private:
  [[nodiscard]] bool flier_reaches(Vec3 chest) const {
    if (!menace_.flies || chest.y > navigation_.ceiling + Air::kCell) return false;
    return std::ranges::any_of(kDirections, [&](glm::ivec3 aside) {  // By a wall the chest is in no free cell.
      const Node node = navigation_.air.near(chest + Vec3(aside));
      return node != kNoNode && navigation_.air.graph().island(node) == navigation_.air.home() &&
             !navigation_.clearance.hides(chest, chest + Vec3(aside));
    });
  }

  /// On foot, or by a leap that comes down from above.
  [[nodiscard]] bool walker_reaches(Vec3 feet) const {
    const Ground& ground = site_.ground();
    const Node shore = ground.nearest(feet, static_cast<int>(kLeapRange / Ground::kCell), ground.home());
    if (shore == kNoNode) return false;
    const Vec3 from = ground.centre(shore);
    const Scenery& scenery = site_.level.scenery;
    if (glm::distance(from, feet) <= kWithinReach && !scenery.blocks(from + kUp * kChest, feet + kUp * kChest))
      return true;
    return feet.y - from.y <= menace_.leap &&
           !scenery.blocks(feet + kUp * kChest, feet + kUp * (kChest + menace_.leap));
  }

  [[nodiscard]] bool gun_reaches(Vec3 chest) const {
    const Ground& ground = site_.ground();
    for (int sample = 0; sample < 8 * kBearings; ++sample) {
      const int ring = 1 + sample / kBearings;
      const Vec3 place = chest + bearing(sample) * (menace_.gun_range * static_cast<float>(ring) / 8.5F);
      for (const Node node : ground.nodes_in(Ground::column_of(place))) {
        const Vec3 muzzle = ground.centre(node) + kUp * kChest;
        if (ground.graph().island(node) != ground.home() || glm::distance(muzzle, chest) > menace_.gun_range) continue;
        if (!site_.level.scenery.blocks(muzzle, chest)) return true;
      }
    }
    return false;
  }

  const Site& site_;
  const Navigation& navigation_;
  Menace menace_;
};

}  // namespace

Findings find_cramped_place(const Site& site) {
  const float wanted = Menace(site.content).spawn_distance;
  const std::vector<Vec3> spawns = outer_spawns(site.ground());
  float least = wanted;
  Findings found;
  for (const Node node : site.reach.nodes()) {
    const Vec3 at = site.ground().centre(node);
    const auto distance = [&](Vec3 spawn) { return glm::distance(spawn, level(at)); };
    if (std::ranges::any_of(spawns, [&](Vec3 spawn) { return distance(spawn) >= least; })) continue;
    least = distance(std::ranges::max(spawns, {}, distance));
    found = {{at, std::format("no spawn is {} m from here, so no wave can arrive: the farthest is {:.1f} m away",
                              wanted, least)}};
  }
  return found;
}

Findings find_safe_perches(const Site& site) {
  const Ground& ground = site.ground();
  const Threats threats(site);
  std::map<int, std::vector<Node>> safe;  // By island.
  for (const Node node : site.reach.nodes()) {
    const int island = ground.graph().island(node);
    if (island == ground.home() || safe[island].size() == kLeastPerch) continue;
    if (!threats.reach(ground.centre(node))) safe[island].push_back(node);
  }
  Findings found;
  for (const auto& [island, nodes] : safe) {
    if (nodes.size() < kLeastPerch) continue;
    found.push_back(
        {ground.centre(nodes.back()), "no enemy can threaten this perch: none walks, leaps, flies or shoots to it"});
  }
  return found;
}

}  // namespace neonhold::inspect
