#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <memory>
#include <stdexcept>

#include "bench/crowds.hpp"

namespace neonhold::bench {
namespace {

constexpr int kCorners = 6;

void require(bool done) {
  if (!done) throw std::runtime_error("Recast could not build the baseline's navmesh");
}

/// The usual polygon navmesh, from the same voxels as the game's ground.
void build_navmesh(const Level& level, dtNavMesh& navmesh) {
  rcContext context(false);
  rcCompactHeightfield compact;
  voxelize(level.scenery, level.arena.lava_radius, compact);
  const std::unique_ptr<rcContourSet, decltype(&rcFreeContourSet)> contours(rcAllocContourSet(), rcFreeContourSet);
  const std::unique_ptr<rcPolyMesh, decltype(&rcFreePolyMesh)> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
  require(rcBuildDistanceField(&context, compact) && rcBuildRegions(&context, compact, 0, 64, 400) &&
          rcBuildContours(&context, compact, 1.3F, 24, *contours) &&
          rcBuildPolyMesh(&context, *contours, kCorners, *mesh));
  std::fill_n(mesh->flags, mesh->npolys, 1);

  dtNavMeshCreateParams params{.verts = mesh->verts,
                               .vertCount = mesh->nverts,
                               .polys = mesh->polys,
                               .polyFlags = mesh->flags,
                               .polyAreas = mesh->areas,
                               .polyCount = mesh->npolys,
                               .nvp = kCorners,
                               .walkableHeight = 2,
                               .walkableRadius = 0.5F,
                               .walkableClimb = 0.5F,
                               .cs = mesh->cs,
                               .ch = mesh->ch,
                               .buildBvTree = true};
  rcVcopy(params.bmin, mesh->bmin);
  rcVcopy(params.bmax, mesh->bmax);
  unsigned char* data = nullptr;
  int size = 0;
  require(dtCreateNavMeshData(&params, &data, &size) && dtStatusSucceed(navmesh.init(data, size, DT_TILE_FREE_DATA)));
}

}  // namespace

Samples time_detour_crowd(const Level& level, const EnemyDef& runner, int count) {
  constexpr int kUpdates = 120;
  dtNavMesh navmesh;
  build_navmesh(level, navmesh);
  dtCrowd crowd;
  require(crowd.init(count, runner.radius, &navmesh));
  const Vec3 extent(2, 4, 2);
  dtPolyRef goal_polygon = 0;
  Vec3 goal;
  crowd.getNavMeshQuery()->findNearestPoly(&level.arena.marker.x, &extent.x, crowd.getFilter(0), &goal_polygon,
                                           &goal.x);
  // Ranges as in Recast's own demo.
  const dtCrowdAgentParams agent{.radius = runner.radius,
                                 .height = 2 * runner.radius,
                                 .maxAcceleration = runner.walk->acceleration,
                                 .maxSpeed = runner.walk->speed,
                                 .collisionQueryRange = 12 * runner.radius,
                                 .pathOptimizationRange = 30 * runner.radius,
                                 .separationWeight = 2,
                                 .updateFlags = DT_CROWD_SEPARATION};
  for (const Vec3 place : starting_places(level, count))
    crowd.requestMoveTarget(crowd.addAgent(&place.x, &agent), goal_polygon, &goal.x);

  for (int i = 0; i < kUpdates; ++i) crowd.update(0.05F, nullptr);
  Samples samples;
  for (int i = 0; i < kUpdates; ++i) samples.time([&] { crowd.update(kTickSeconds, nullptr); });
  return samples;
}

}  // namespace neonhold::bench
