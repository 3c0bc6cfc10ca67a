#include "content/gltf/gltf.hpp"

#include <format>

#include "content/animation.hpp"
#include "content/gltf/blueprint.hpp"
#include "content/gltf/collision.hpp"
#include "content/gltf/limits.hpp"
#include "content/gltf/paints.hpp"
#include "content/recipe/edges.hpp"
#include "content/recipe/limits.hpp"
#include "content/sources.hpp"

namespace neonhold {
namespace fs = std::filesystem;
namespace gltf {
namespace {

constexpr std::size_t kMaxFiles = 1000;
constexpr std::size_t kMaxParts = 64;
constexpr float kSunken = -0.1F;     // m. Ground below this is meant to be seen.
constexpr float kLeastPit = 4;       // m^2 of it.
constexpr float kOverFloor = 0.01F;  // m, so that a face in the floor's plane does not flicker.

enum class Role : std::uint8_t { scenery, water, climbable };

bool is_empty(const Object& object) { return object.faces.empty() && !object.lamp; }

bool is_arena(const Scene& scene) {
  return std::ranges::any_of(scene.objects, [](const Object& object) {
    const std::string name = plain_name(object.name);
    return is_empty(object) && (name == "player" || name == "crystal");
  });
}

/// The floor at y = 0 would hide a pit or a cellar.
float lift_for(const Scene& scene) {
  float area = 0;
  float lowest = 0;
  for (const Object& object : scene.objects) {
    if (object.tags.decoration) continue;
    for (const auto& [corners, paint] : object.faces) {
      const float bottom = std::min({corners[0].y, corners[1].y, corners[2].y});
      if (bottom > kSunken || normal_of(corners).y < 0.7F) continue;
      area += glm::cross(corners[1] - corners[0], corners[2] - corners[0]).y / 2;
      lowest = std::min(lowest, bottom);
    }
  }
  return area >= kLeastPit ? -lowest : 0;
}

void raise(Scene& scene, float lift) {
  for (Object& object : scene.objects) {
    object.origin.y += lift;
    for (Face& face : object.faces) {
      for (Vec3& corner : face.corners) corner.y += lift;
    }
  }
}

/// Water that is only a surface reaches down to the floor.
Box deepened(Box water) {
  if (water.size.y > 0.1F || water.pose.position.y < water.size.y) return water;
  water.size.y = water.pose.position.y;
  water.pose.position.y /= 2;
  return water;
}

class Builder {
 public:
  Builder(const fs::path& file, Catalog<Material>& palette)
      : scene_(read_scene(file)), paints_(file, scene_, palette), blueprint_{file}, arena_(is_arena(scene_)) {}

  Model build() {
    if (arena_) blueprint_.lift = lift_for(scene_);
    raise(scene_, blueprint_.lift);
    const std::size_t meshes = scene_.objects.size() - std::ranges::count_if(scene_.objects, is_empty);
    for (const Object& object : scene_.objects) add(object, !arena_ && meshes < kMaxParts);
    if (model_.vertices.empty()) throw UserError({blueprint_.file.string()}, "it has no faces");
    recipe::remove_duplicate_edges(model_.edges);
    if (blueprint_.hulls.size() > kMaxLooseSolids) merge_hulls();
    model_.blueprint = std::make_shared<Blueprint>(std::move(blueprint_));
    return std::move(model_);
  }

 private:
  void limit(std::size_t count, std::size_t most, std::string_view what) const {
    if (count > most) throw UserError({blueprint_.file.string()}, std::format("over the limit of {} {}", most, what));
  }

  void add(const Object& object, bool with_parts) {
    const std::string name = plain_name(object.name);
    parts_.push_back(object.parent ? parts_[*object.parent] : 0);
    if (with_parts && !object.faces.empty() && name != "root") {
      model_.parts.push_back({find_part(model_, name) ? object.name : name, object.origin, parts_.back()});
      parts_.back() = static_cast<std::uint16_t>(model_.parts.size() - 1);
    }
    if (is_empty(object)) {
      model_.markers.push_back({name, object.origin, parts_.back()});
      blueprint_.empties.push_back({name, object.origin, turn_toward(unit_or(level(object.forward), kForward)).y});
    }
    if (object.tags.light > 0) {
      model_.lights.push_back({object.origin, paints_.of_light(object), object.tags.light, object.tags.strength});
    }
    add_faces(object);
    limit(model_.lights.size(), recipe::kMaxLights, "lights");
    limit(blueprint_.boxes.size(), kMaxBoxes, "pieces of water and climbable pieces");
    limit(model_.solids.size(), kMaxSolids, "solids; give fine meshes the property convex or decoration");
  }

  void add_faces(const Object& object) {
    std::map<Role, Mesh> meshes;
    for (const Face& face : object.faces) {
      const MaterialId material = paints_.of_face(object, face);
      const bool climbable = object.tags.climbable || material == paints_.climbable();
      const bool water = object.tags.water || material == paints_.water();
      meshes[water ? Role::water : climbable ? Role::climbable : Role::scenery].add(face.corners, material);
    }
    for (auto& [role, mesh] : meshes) {
      mesh.weld();
      add_edges(mesh, object.tags.crease);
      const bool solid = role != Role::water && !object.tags.decoration;
      if (solid) add_solids(model_.solids, mesh, object.tags.convex);
      for (const Mesh::Piece& piece : mesh.pieces()) {
        add_picture(mesh, piece, role != Role::water && piece.encloses);
        if (solid) blueprint_.hulls.push_back(hull_of(mesh, piece));
        if (role != Role::scenery) add_box(box_round(mesh, piece), role);
      }
    }
  }

  /// Faces are nearly black, so a smooth shape with no edges could not be seen.
  void add_edges(const Mesh& mesh, std::optional<float> crease) {
    std::vector<MeshEdge> edges = mesh.edges(crease.value_or(recipe::EdgeRule().crease));
    if (edges.empty() && !crease) edges = mesh.edges(0);
    for (MeshEdge& edge : edges) edge.part = parts_.back();
    model_.edges.append_range(edges);
  }

  void add_picture(const Mesh& mesh, const Mesh::Piece& piece, bool one_sided) {
    for (const std::uint32_t face : piece.faces) {
      Triangle corners = mesh.triangle(face);
      const bool in_floor = arena_ && std::ranges::all_of(corners, [](Vec3 p) { return std::abs(p.y) < kOverFloor; });
      const auto add_side = [&](Vec3 normal) {
        for (Vec3 corner : corners) {
          if (in_floor) corner.y = kOverFloor;
          model_.vertices.push_back({corner, normal, mesh.material(face), parts_.back()});
        }
      };
      add_side(mesh.normal(face));
      std::swap(corners[1], corners[2]);
      if (!one_sided) add_side(-mesh.normal(face));
    }
  }

  void add_box(Box box, Role role) {
    box.kind = role == Role::water ? BoxKind::water : BoxKind::climbable;
    box.unseen = true;
    blueprint_.boxes.push_back(role == Role::water ? deepened(box) : box);
  }

  void merge_hulls() {
    Solid whole;
    for (const Solid& hull : blueprint_.hulls) whole.points.append_range(hull.points);
    blueprint_.hulls = {std::move(whole)};
  }

  Scene scene_;
  Paints paints_;
  Blueprint blueprint_;
  bool arena_;
  Model model_;
  std::vector<std::uint16_t> parts_;  // Of each object so far.
};

}  // namespace
}  // namespace gltf

std::map<std::string, fs::path> find_gltf_models(const ContentSources& sources) {
  std::map<std::string, fs::path> found;
  for (const fs::path& folder : std::views::reverse(sources.folders())) {
    if (!fs::is_directory(folder / "models")) continue;
    std::vector<fs::path> files(fs::directory_iterator(folder / "models"), {});
    std::ranges::sort(files);
    for (const fs::path& file : files) {
      const std::string name = file.stem().string();
      const bool imported = find_name(std::vector<std::string>{".glb", ".gltf"}, file.extension().string()).has_value();
      if (name.starts_with('.') || (!imported && file.extension() != ".toml")) continue;
      if (const auto rival = found.extract(name); rival && rival.mapped().parent_path() == file.parent_path()) {
        throw UserError({file.string()}, rival.mapped().filename().string() + " has the same name; rename one of them");
      }
      if (imported) found[name] = file;
      if (found.size() > gltf::kMaxFiles) throw UserError({file.string()}, "over the limit of 1000 files");
    }
  }
  return found;
}

Model import_gltf(const fs::path& file, Catalog<Material>& palette) { return gltf::Builder(file, palette).build(); }

}  // namespace neonhold
