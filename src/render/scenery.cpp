#include "render/scenery.hpp"

#include <array>

#include "content/atmosphere.hpp"
#include "content/terrain.hpp"
#include "core/random.hpp"
#include "render/handling.hpp"

namespace neonhold::render {
namespace {

constexpr int kRidgePoints = 120;                                           // Round the ring.
constexpr std::array kRidgeHeights{0.0F, 0.16F, 0.3F, 0.62F, 1.0F, 0.55F};  // From the foothills outward.

void add_triangle(Model& model, const Triangle& corners, MaterialId material) {
  const Vec3 normal = normal_of(corners);
  for (const Vec3 corner : corners) model.vertices.push_back({corner, normal, material});
}

void add_box(Model& model, const Box& box, MaterialId material) {
  for (int axis = 0; axis < 3; ++axis) {
    const auto corner = [&](float out, float across, float up) {
      Vec3 unit;
      unit[axis] = out;
      unit[(axis + 1) % 3] = across;
      unit[(axis + 2) % 3] = up;
      return box.pose * (unit * box.size / 2.0F);
    };
    for (const float side : {-1.0F, 1.0F}) {
      add_triangle(model, {corner(side, -side, -1), corner(side, side, -1), corner(side, side, 1)}, material);
      add_triangle(model, {corner(side, -side, -1), corner(side, side, 1), corner(side, -side, 1)}, material);
      for (const float other : {-1.0F, 1.0F}) {
        model.edges.push_back({corner(-1, side, other), corner(1, side, other), material});
      }
    }
  }
}

Vec3 ridge_point(int step, std::size_t row, float nearest) {
  step %= kRidgePoints;
  Random random(step * kRidgeHeights.size() + row);
  const Vec3 jitter = random.in_ball();
  const float degrees =
      (static_cast<float>(step) + static_cast<float>(row) * 0.5F + jitter.x * 0.4F) * 360 / kRidgePoints;
  const float peaks = 1 - std::abs(sin_degrees(degrees * 4.5F + static_cast<float>(row) * 50));
  const float massifs = 0.6F + 0.4F * sin_degrees(degrees * 3 + 40);
  const float height = kRidgeHeights[row] * (0.3F + 0.75F * peaks * massifs + 0.2F * jitter.y) * 0.3F;
  const float radius = 1 + (static_cast<float>(row) + jitter.z * 0.35F) * 0.13F;
  return Vec3(cos_degrees(degrees) * radius, height, sin_degrees(degrees) * radius) * nearest;
}

}  // namespace

Model model_of_land(const ArenaDef& arena, const std::vector<Box>& more_boxes, const Catalog<Material>& palette) {
  Model model = arena.terrain ? arena.terrain->model : Model();
  std::vector<Box> boxes = arena.boxes;
  boxes.append_range(more_boxes);
  for (const Box& box : boxes) {
    const char* material = std::array{"box", "climbable", "water"}.at(static_cast<std::size_t>(box.kind));
    if (!box.unseen) add_box(model, box, palette.get(material));
    if (box.kind == BoxKind::climbable) add_holds(model, box, palette.get("hold"));
  }
  return model;
}

Model model_of_horizon(const ArenaDef& arena, const Catalog<Material>& palette) {
  const MaterialId ridge = arena.atmosphere ? arena.atmosphere->ridge : palette.get("ridge");
  const float nearest = std::max(arena.floor_size * 0.75F, 200.0F);
  Model model;
  for (std::size_t row = 0; row + 1 < kRidgeHeights.size(); ++row) {
    for (int step = 0; step < kRidgePoints; ++step) {
      const Vec3 inner = ridge_point(step, row, nearest);
      const Vec3 inner_next = ridge_point(step + 1, row, nearest);
      const Vec3 outer = ridge_point(step, row + 1, nearest);
      const Vec3 outer_next = ridge_point(step + 1, row + 1, nearest);
      add_triangle(model, {inner, inner_next, outer}, ridge);
      add_triangle(model, {outer, inner_next, outer_next}, ridge);
      for (const Vec3 end : {inner, inner_next, outer_next}) model.edges.push_back({outer, end, ridge});
    }
  }
  return model;
}

}  // namespace neonhold::render
