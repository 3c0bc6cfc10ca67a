#include "game/debug.hpp"

#include <map>

#include "game/debug_sketch.hpp"
#include "game/game.hpp"
#include "game/world.hpp"

namespace neonhold {
namespace {

constexpr float kAimRange = 200;     // m
constexpr float kSceneryRange = 22;  // m
constexpr float kGroundRange = 18;   // m
constexpr float kLift = 0.06F;       // m above the ground at which it is drawn.
constexpr int kGroundGrid = 2;       // Cells between its lines.

bool sees_player(const World& world, const View& view, const EnemyView& enemy) {
  if (const auto foe = std::ranges::find(view.foes, enemy.id, &FoeView::id); foe != view.foes.end()) return foe->sees;
  const EnemyDef& def = world.content.enemies[enemy.def];
  const float range = def.gun ? def.gun->range : def.charge ? def.charge->range : def.fuse ? def.fuse->range : 0;
  return glm::distance(enemy.position, view.player.eye) <= range && !world.hidden(enemy.position, view.player.eye);
}

void list_enemies(const World& world, const View& view, std::vector<DebugEnemy>& listed) {
  const auto distance = [&](const EnemyView& enemy) { return glm::distance(enemy.position, view.player.eye); };
  std::vector<EnemyView> nearest(std::min(view.enemies.size(), kMostDebugEnemies));
  std::ranges::partial_sort_copy(view.enemies, nearest, {}, distance, distance);
  listed.clear();
  for (const EnemyView& enemy : nearest) listed.push_back({enemy, distance(enemy), sees_player(world, view, enemy)});
}

void sketch_sight(Sketch& sketch, const World& world, const View& view, const std::vector<DebugEnemy>& enemies) {
  for (const DebugEnemy& enemy : enemies) {
    if (enemy.sees) sketch.line(enemy.view.position, view.player.feet + kUp, Ink::sight);
    const auto foe = std::ranges::find(view.foes, enemy.view.id, &FoeView::id);
    if (foe == view.foes.end() || (foe->variant && world.content.variants[*foe->variant].blind)) continue;
    const FoeDef& def = *world.content.enemies[foe->def].foe;
    const Pose ground{enemy.view.position - kUp * (def.ride() - kLift),
                      rotation_about(kUp, turn_toward(foe->pose.forward()).y)};
    const Ink ink = enemy.sees ? Ink::sight : Ink::blind;
    sketch.arc(ground, def.sight, def.view, ink);
    for (const float side : {-def.view, def.view}) {
      if (def.view < 180)
        sketch.line(ground.position, ground * (rotation_about(kUp, side) * kForward * def.sight), ink);
    }
  }
}

/// Leaves out the diagonals of its faces, and draws each edge once.
void sketch_hull(Sketch& sketch, const Hull& hull) {
  for (std::size_t i = 0; i < hull.triangles.size(); ++i) {
    const Vec3 from = hull.triangles[i];
    const Vec3 to = hull.triangles[i - i % 3 + (i + 1) % 3];
    const auto touches = [&](const Hull::Plane& plane) {
      return std::abs(glm::dot(plane.normal, (from + to) / 2.0F) + plane.offset) < 1e-3F;
    };
    if (std::tie(from.x, from.y, from.z) < std::tie(to.x, to.y, to.z) &&
        std::ranges::count_if(hull.planes, touches) > 1) {
      sketch.line(from, to, Ink::scenery);
    }
  }
}

void sketch_hulls(Sketch& sketch, const Scenery& scenery) {
  std::multimap<float, const Hull*> nearby;
  for (const Hull& hull : scenery.hulls()) {
    const float distance = glm::distance(sketch.eye(), glm::clamp(sketch.eye(), hull.bounds.low, hull.bounds.high));
    if (distance < kSceneryRange) nearby.emplace(distance, &hull);
  }
  for (const auto& [distance, hull] : nearby) sketch_hull(sketch, *hull);
}

void sketch_floor(Sketch& sketch, const Scenery& scenery) {
  constexpr int kHalf = 6;
  constexpr float kStep = 2;  // m
  const Vec3 middle = glm::round(level(sketch.eye()) / kStep) * kStep;
  for (int x = -kHalf; x <= kHalf; ++x) {
    for (int z = -kHalf; z <= kHalf; ++z) {
      const Vec3 from = middle + Vec3(x, 0, z) * kStep;
      for (const Vec3 to : {from + kRight * kStep, from + kForward * kStep}) {
        const auto here = scenery.floor_height(from);
        const auto there = scenery.floor_height(to);
        if (here && there) sketch.line(from + kUp * *here, to + kUp * *there, Ink::scenery);
      }
    }
  }
}

void sketch_collision(Sketch& sketch, const World& world, const std::vector<DebugEnemy>& enemies) {
  for (const DebugEnemy& enemy : enemies) {
    const EnemyDef& def = world.content.enemies[enemy.view.def];
    if (!def.foe && enemy.distance < kSceneryRange) sketch.capsule({enemy.view.position}, 0, def.radius, Ink::body);
  }
  if (world.loose) sketch_bodies(sketch, world);
  sketch_floor(sketch, world.level.scenery);
  sketch_hulls(sketch, world.level.scenery);
}

/// The rim where it has no neighbour, and else its part of a grid.
void sketch_cell(Sketch& sketch, const Ground& ground, Node node) {
  const Vec3 centre = ground.centre(node) + kUp * kLift;
  const glm::ivec2 column = Ground::column_of(centre);
  const Ink inside = ground.graph().island(node) == ground.home() ? Ink::ground : Ink::island;
  for (int direction = 0; direction < 4; ++direction) {
    const Vec3 out = Vec3(kDirections[direction]) * (Ground::kCell / 2);
    const Vec3 along = glm::cross(out, kUp);
    const Node next = ground.graph().link(node, direction);
    if (next == kNoNode) {
      sketch.line(centre + out - along, centre + out + along, inside == Ink::ground ? Ink::ground_rim : inside);
    } else if (direction % 2 == 0 && (direction == 0 ? column.y : column.x) % kGroundGrid == 0) {
      sketch.line(centre, ground.centre(next) + kUp * kLift, inside);
    }
  }
}

void sketch_ground(Sketch& sketch, const World& world) {
  const Ground& ground = world.level.navigation.ground;
  for (Node node = 0; node < static_cast<Node>(ground.graph().size()); ++node) {
    const Vec3 centre = ground.centre(node);
    if (sketch.near(centre, kGroundRange) && !world.hidden(sketch.eye(), centre + kUp * 0.3F))
      sketch_cell(sketch, ground, node);
  }
}

/// Where each tracker says that it is, and a line from there to where its hand has got to.
void sketch_poses(Sketch& sketch, const World& world, const View& view) {
  constexpr float kAxis = 0.12F;  // m
  for (const Rig& rig : world.rigs) {
    if (!sketch.near(rig.eye_position(), 0.5F)) sketch.axes(rig.eye(), 2 * kAxis);
    sketch.axes(rig.space(), 1);
    for (std::size_t side = 0; side < rig.command.hands.size(); ++side) {
      if (!rig.command.hands[side].tracked) continue;
      const Pose tracked = rig.space() * rig.command.hands[side].pose.unpack();
      sketch.axes(tracked, kAxis);
      if (rig.id == view.player.id && side < view.hands.size())
        sketch.line(tracked.position, view.hands[side].pose.position, Ink::joint);
    }
  }
  for (const HandView& hand : view.hands) sketch.axes(hand.pose, kAxis / 2);
}

}  // namespace

void Sketch::arc(const Pose& pose, float radius, float half_angle, Ink ink) {
  const int segments = radius < 2 ? 12 : 36;
  const auto point = [&](int i) {
    return pose * (rotation_about(kUp, half_angle * (2.0F * i / segments - 1)) * kForward * radius);
  };
  for (int i = 0; i < segments; ++i) line(point(i), point(i + 1), ink);
}

void Sketch::capsule(const Pose& pose, float half_length, float radius, Ink ink) {
  for (const float end : {-1.0F, 1.0F}) {
    const Vec3 centre = kUp * half_length * end;
    if (half_length > 0 || end > 0) arc(pose * Pose{centre}, radius, 180, ink);
    for (const float yaw : {0.0F, 90.0F}) {
      arc(pose * Pose{centre, rotation_from_turn({90 * end, yaw, 0})}, radius, 90, ink);
      const Vec3 side = rotation_about(kUp, yaw) * kRight * radius * end;
      if (half_length > 0) line(pose * (side - centre), pose * (side + centre), ink);
    }
  }
}

void Sketch::box(const Pose& pose, const Bounds& bounds, Ink ink) {
  const auto corner = [&](int bits) {
    return pose * glm::mix(bounds.low, bounds.high, Vec3(bits & 1, (bits >> 1) & 1, bits >> 2));
  };
  for (int bits = 0; bits < 8; ++bits) {
    for (const int axis : {1, 2, 4}) {
      if ((bits & axis) == 0) line(corner(bits), corner(bits | axis), ink);
    }
  }
}

void Sketch::axes(const Pose& pose, float length) {
  line(pose.position, pose * (kRight * length), Ink::x_axis);
  line(pose.position, pose * (kUp * length), Ink::y_axis);
  line(pose.position, pose * (kForward * length), Ink::z_axis);
}

void fill_debug_view(Game& game, const View& view, const Pose& eye, const DebugLayers& layers, DebugView& debug) {
  const World& world = game.world();
  const auto hit = world.level.scenery.cast_ray(eye.position, eye.forward() * kAimRange);
  debug.aim = hit.transform([](const Hit& found) { return found.point; });
  debug.aim_normal = hit ? hit->normal : kUp;
  debug.wave_seconds = static_cast<float>(to_seconds(world.tick - world.waves.started_at));
  debug.to_spawn = still_to_spawn(world);
  debug.haste = wave_haste(world);
  list_enemies(world, view, debug.enemies);

  debug.lines.clear();
  if (Sketch sketch(debug, eye); layers.navmesh) sketch_ground(sketch, world);
  if (Sketch sketch(debug, eye); layers.collision) sketch_collision(sketch, world, debug.enemies);
  if (Sketch sketch(debug, eye); layers.enemies) sketch_sight(sketch, world, view, debug.enemies);
  if (Sketch sketch(debug, eye); layers.joints && world.loose) sketch_joints(sketch, world);
  if (Sketch sketch(debug, eye); layers.poses) sketch_poses(sketch, world, view);
}

}  // namespace neonhold
