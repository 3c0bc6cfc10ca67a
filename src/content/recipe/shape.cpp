#include "content/recipe/shape.hpp"

#include <algorithm>
#include <format>

#include "content/recipe/assembly.hpp"
#include "content/recipe/edges.hpp"
#include "content/recipe/fracture.hpp"
#include "content/recipe/primitives.hpp"

namespace neonhold::recipe {
namespace {

std::optional<bool> read_override(Fields& fields, std::string_view key) {
  bool value = false;
  fields.read(key, value);
  return fields.has(key) ? std::optional(value) : std::nullopt;
}

void centre(Model& model) {
  Bounds bounds;
  for (const MeshVertex& vertex : model.vertices) bounds.include(vertex.position);
  const Vec3 middle = (bounds.low + bounds.high) / 2.0F;
  for (MeshVertex& vertex : model.vertices) vertex.position -= middle;
  for (MeshEdge& edge : model.edges) edge = {edge.from - middle, edge.to - middle, edge.material};
  for (Solid& solid : model.solids) std::ranges::for_each(solid.points, [&](Vec3& point) { point -= middle; });
}

Model model_of(Fields& fields, Shell whole, float crease) {
  const EdgeRule rule{crease, read_override(fields, "ribs"), read_override(fields, "hoops")};
  std::vector<Shell> shells;
  fields.table("fracture", [&](Fields& fracture) { shells = read_fracture(fracture, whole); });
  if (!fields.has("fracture")) shells.push_back(std::move(whole));
  Model model;
  for (Shell& shell : shells) {
    for (const Face& face : shell.faces) {
      for (const Vec3 corner : face.corners) model.vertices.push_back({corner, kUp, kInherited});
    }
    add_edges(model.edges, shell, rule, kInherited);
    std::ranges::move(shell.solids, std::back_inserter(model.solids));
  }
  if (read_override(fields, "centred").value_or(false)) centre(model);
  return model;
}

template <Shell (*Read)(Fields&)>
Model body(Fields& fields, float crease) {
  return model_of(fields, Read(fields), crease);
}

template <std::vector<Vec3> (*Read)(Fields&)>
Model stroke(Fields& fields, float /*crease*/) {
  const std::vector<Vec3> path = Read(fields);
  Model model;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (path[i - 1] != path[i]) model.edges.push_back({path[i - 1], path[i], kInherited});
  }
  return model;
}

Model lamp(Fields& fields, float /*crease*/) {
  Light light{Vec3(0), kInherited};
  fields.read("light", light.radius, {0.1, 200, "m"});
  fields.read("strength", light.strength, {0, 100, ""});
  return {.lights = {light}};
}

struct Kind {
  std::string_view key;
  Model (*read)(Fields& fields, float crease);
};

constexpr auto kKinds = std::to_array<Kind>({
    {"box", body<read_box>},
    {"extrusion", body<read_extrusion>},
    {"ramp", body<read_ramp>},
    {"stairs", body<read_stairs>},
    {"arch", body<read_arch>},
    {"prism", body<read_prism>},
    {"cone", body<read_cone>},
    {"ball", body<read_ball>},
    {"lathe", body<read_lathe>},
    {"ring", body<read_ring>},
    {"limb", body<read_limb>},
    {"loft", body<read_loft>},
    {"hull", body<read_hull>},
    {"rock", body<read_rock>},
    {"line", stroke<read_line>},
    {"circle", stroke<read_circle>},
    {"light", lamp},
    {"group", nullptr},
    {"place", nullptr},
});

[[noreturn]] void fail_for_no_kind(const Fields& fields) {
  const std::vector<std::string> keys = fields.keys();
  std::string choices;
  for (const Kind& kind : kKinds) {
    const std::array name{std::string(kind.key)};
    for (const std::string& key : keys) {
      const std::string advice = suggest_name(name, key);
      if (advice.ends_with('?')) fields.fail(key, std::format("unknown key {:?}; {}", key, advice));
    }
    choices += (choices.empty() ? "" : ", ") + name[0];
  }
  fields.fail({}, "a shape needs one of " + choices);
}

}  // namespace

std::string_view read_kind(const Fields& fields) {
  std::string_view found;
  for (const Kind& kind : kKinds) {
    if (!fields.has(kind.key)) continue;
    if (!found.empty()) fields.fail(kind.key, std::format("a shape cannot be both {} and {}", found, kind.key));
    found = kind.key;
  }
  if (found.empty()) fail_for_no_kind(fields);
  return found;
}

Model read_primitive(Fields& fields, std::string_view kind, float crease) {
  return std::ranges::find(kKinds, kind, &Kind::key)->read(fields, crease);
}

}  // namespace neonhold::recipe
