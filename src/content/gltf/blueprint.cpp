#include "content/gltf/blueprint.hpp"

#include <format>

#include "content/content.hpp"
#include "core/error.hpp"

namespace neonhold {
namespace {

constexpr float kFloorMargin = 3;  // m round the model.
constexpr float kLavaBand = 30;    // m of floor beyond a `lava_radius`.

float floor_size_for(const Model& model, std::optional<float> lava_radius) {
  float reach = lava_radius ? *lava_radius + kLavaBand : 0;
  const auto include = [&](Vec3 point) { reach = std::max({reach, std::abs(point.x), std::abs(point.z)}); };
  for (const MeshVertex& vertex : model.vertices) include(vertex.position);
  for (const Marker& empty : model.blueprint->empties) include(empty.at);
  return std::clamp(2 * std::ceil(reach + kFloorMargin), 10.0F, 500.0F);
}

class Empties {
 public:
  explicit Empties(const Blueprint& blueprint) : blueprint_(blueprint) {}

  [[noreturn]] void fail(const std::string& problem) const { throw UserError({blueprint_.file.string()}, problem); }

  [[nodiscard]] std::optional<Marker> find(const std::string& name) const {
    const auto count = std::ranges::count(blueprint_.empties, name, &Marker::name);
    if (count > 1) fail(std::format("{} empties are named {:?}; give each a name of its own", count, name));
    if (count == 0) return std::nullopt;
    return *std::ranges::find(blueprint_.empties, name, &Marker::name);
  }

  /// Those whose names start so, with that start taken off.
  [[nodiscard]] std::vector<Marker> family(std::string_view start, std::size_t most) const {
    std::vector<Marker> found;
    for (const Marker& empty : blueprint_.empties) {
      if (empty.name.starts_with(start)) found.push_back({empty.name.substr(start.size()), empty.at, empty.yaw});
    }
    if (found.size() > most) fail(std::format("over the limit of {} empties named {}...", most, start));
    return found;
  }

  [[nodiscard]] std::vector<Marker> distinct_family(const std::string& start) const {
    std::vector<Marker> found = family(start, kMaxMarkers);
    for (const Marker& member : found) std::ignore = find(start + member.name);
    return found;
  }

  template <class Def>
  [[nodiscard]] Id<Def> named(const Catalog<Def>& catalog, const Marker& member, std::string_view kind) const {
    if (const auto id = catalog.find(member.name)) return *id;
    fail(std::format("no {} is named {:?}; {}", kind, member.name, suggest_name(catalog.names(), member.name)));
  }

 private:
  const Blueprint& blueprint_;
};

std::optional<Stronghold> stronghold_of(const Empties& empties, const Content& content) {
  const auto crystal = empties.find("crystal");
  const auto console = empties.find("console");
  std::vector<Marker> gates = empties.distinct_family("gate_");
  if (!crystal && !console && gates.empty()) return std::nullopt;
  if (!crystal || !console || gates.empty()) {
    empties.fail("Bastion needs empties named crystal, console and gate_NAME, and this has only some of them");
  }
  Stronghold hold{crystal->at, *console, empties.distinct_family("rig_"), std::move(gates)};
  for (Marker& rig : hold.rigs) rig.name = content.rigs.name(empties.named(content.rigs, rig, "rig"));
  for (const Marker& prop : empties.family("prop_", kMaxPlacedProps)) {
    hold.props.push_back({empties.named(content.props, prop, "prop"), {prop.at, rotation_about(kUp, prop.yaw)}});
  }
  return hold;
}

}  // namespace

void follow_blueprint(const Model& model, ArenaDef& arena, const Content& content) {
  const Empties empties(*model.blueprint);
  arena.floor_size = floor_size_for(model, arena.lava_radius);
  arena.floor_material = content.palette.get("floor");
  arena.boxes = model.blueprint->boxes;
  arena.stronghold = stronghold_of(empties, content);
  if (const auto player = empties.find("player")) {
    arena.marker = player->at;
    arena.marker_yaw = player->yaw;
  }
}

}  // namespace neonhold
