#include "content/gltf/paints.hpp"

#include <format>

#include "core/error.hpp"

namespace neonhold::gltf {
namespace {

constexpr std::size_t kMaxEntries = 4096;
constexpr Vec3 kBare{0.22F, 0.28F, 0.53F};  // For faces with no material, or a black one.
constexpr float kEdgeShare = 0.006F;        // Of the model's size.

float edge_width_for(const Scene& scene) {
  Bounds bounds;
  for (const Object& object : scene.objects) {
    for (const Face& face : object.faces) bounds.include(face.corners[0]);
  }
  return std::clamp(glm::distance(bounds.low, bounds.high) * kEdgeShare, 0.001F, 0.04F);
}

}  // namespace

Paints::Paints(std::filesystem::path file, const Scene& scene, Catalog<Material>& palette)
    : file_(std::move(file)),
      palette_(palette),
      water_(palette.get("water")),
      lava_(palette.get("lava")),
      climbable_(palette.get("climbable")),
      edge_width_(edge_width_for(scene)) {
  for (const Paint& paint : scene.paints) entries_.push_back(entry_for(paint));
}

MaterialId Paints::entry_for(const Paint& paint) {
  if (const auto named = palette_.find(plain_name(paint.name))) return *named;
  Vec3 color = paint.color.value_or(kBare);
  const float peak = std::max({color.x, color.y, color.z});
  color = peak > 0.01F ? glm::max(color / peak, 0.0F) : kBare;  // An edge is a light: only its hue matters.
  const Vec3 bytes = glm::round(color * 255.0F);
  const std::string name =
      std::format("#{:02x}{:02x}{:02x} {:.3f}{}", static_cast<int>(bytes.x), static_cast<int>(bytes.y),
                  static_cast<int>(bytes.z), edge_width_, paint.emissive ? " glow" : "");
  if (const auto known = palette_.find(name)) return *known;
  if (palette_.size() >= kMaxEntries) {
    throw UserError({file_.string()}, std::format("over the limit of {} colours in all models", kMaxEntries));
  }
  return palette_.add(name, {.color = color,
                             .edge_width = edge_width_,
                             .fill = 0.02F,
                             .surface = paint.emissive ? Surface::glow : Surface::plain});
}

MaterialId Paints::chosen_by(const Object& object) const {
  const std::string& name = object.tags.material;
  if (const auto named = palette_.find(name)) return *named;
  throw UserError({file_.string()}, std::format("the object {:?} names the material {:?}; {}", object.name, name,
                                                suggest_name(palette_.names(), name)));
}

MaterialId Paints::of_face(const Object& object, const Face& face) const {
  if (object.tags.lava) return lava_;
  if (!object.tags.material.empty()) return chosen_by(object);
  const MaterialId own = entries_[face.paint];
  if (object.tags.water && palette_[own].surface != Surface::liquid) return water_;
  return object.tags.climbable ? climbable_ : own;
}

MaterialId Paints::of_light(const Object& object) {
  if (!object.faces.empty()) return of_face(object, object.faces.front());
  return object.tags.material.empty() ? entry_for({.color = object.lamp.value_or(Vec3(1))}) : chosen_by(object);
}

}  // namespace neonhold::gltf
