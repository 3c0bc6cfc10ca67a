#include "game/level.hpp"

#include "content/fields.hpp"
#include "content/lava.hpp"
#include "core/files.hpp"
#include "core/hash.hpp"

namespace neonhold {
namespace {

Solid solid_of(const Box& box) {
  Solid solid;
  for (int corner = 0; corner < 8; ++corner) {
    solid.points.push_back(box.pose * ((Vec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 0.5F) * box.size));
  }
  return solid;
}

std::vector<Box> boxes_of(const ArenaDef& arena, const Layout& layout) {
  std::vector<Box> boxes = arena.boxes;
  boxes.append_range(layout.boxes);
  return boxes;
}

std::vector<Solid> solids_of(const Content& content, std::optional<ModelId> model, const std::vector<Box>& boxes) {
  std::vector<Solid> solids = model ? content.models[*model].solids : std::vector<Solid>();
  for (const Box& box : boxes) {
    if (box.kind != BoxKind::water && !box.unseen) solids.push_back(solid_of(box));
  }
  return solids;
}

/// The heights, above `point`, between which the upright line through it is inside the box.
std::optional<Vec2> upright_span(const Box& box, Vec3 point) {
  const Quat inward = glm::conjugate(box.pose.rotation);
  const Vec3 from = inward * (point - box.pose.position);
  const Vec3 up = inward * kUp;
  Vec2 span{-kInfinity, kInfinity};
  for (int axis = 0; axis < 3; ++axis) {
    const float rate = std::copysign(std::max(std::abs(up[axis]), 1e-9F), up[axis]);
    const float middle = -from[axis] / rate;
    const float half = box.size[axis] / 2 / std::abs(rate);
    span = {std::max(span.x, middle - half), std::min(span.y, middle + half)};
  }
  return span.x < span.y ? std::optional(span) : std::nullopt;
}

GroundBake ground_of(const ArenaDef& arena, const Scenery& scenery) {
  std::optional<GroundBake> stored = stored_ground(arena, scenery);
  return stored ? *std::move(stored) : bake_ground(scenery, arena.lava_radius);
}

}  // namespace

std::optional<GroundBake> stored_ground(const ArenaDef& arena, const Scenery& scenery) {
  if (!arena.baked_ground) return std::nullopt;
  GroundBake bake = decode_ground(read_file(*arena.baked_ground, kMaxFileBytes), {arena.baked_ground->string()});
  if (bake.source != ground_source_hash(scenery, arena.lava_radius)) return std::nullopt;
  return bake;
}

Level::Level(const Content& content, Layout chosen)
    : layout(std::move(chosen)),
      arena(content.arenas[layout.arena]),
      boxes(boxes_of(arena, layout)),
      scenery(arena.floor_size, solids_of(content, arena.model, boxes), arena.terrain, arena.lava),
      navigation(scenery, ground_of(arena, scenery), arena.marker, arena.ceiling) {
  std::ranges::copy_if(boxes, std::back_inserter(water), [](const Box& box) { return box.kind == BoxKind::water; });
}

std::optional<float> Level::water_level(Vec3 bottom, float height) const {
  std::optional<float> surface;
  for (const Box& box : water) {
    const auto span = upright_span(box, bottom);
    if (span && span->x < height && span->y > 0) surface = std::max(surface.value_or(-kInfinity), bottom.y + span->y);
  }
  return surface;
}

bool Level::in_lava(Vec3 lowest_point) const {
  if (arena.lava && arena.lava->touches(lowest_point)) return true;
  return arena.lava_radius && lowest_point.y < Lava::kTouch &&
         length_squared(level(lowest_point)) > square(*arena.lava_radius);
}

std::uint64_t Level::hash() const {
  Hasher hasher;
  hasher.add(ground_source_hash(scenery, arena.lava_radius));
  const Ground& ground = navigation.ground;
  for (Node node = 0; node < static_cast<Node>(ground.graph().size()); ++node) {
    hasher.add(ground.centre(node), ground.graph().links(node));
  }
  hasher.add(navigation.clearance.cells().steps);
  return hasher.value();
}

std::shared_ptr<const Level> build_level(const Content& content, Layout layout) {
  return std::make_shared<const Level>(content, std::move(layout));
}

}  // namespace neonhold
