#include "content/arena.hpp"

#include "content/atmosphere.hpp"
#include "content/content.hpp"
#include "content/gltf/blueprint.hpp"
#include "content/lava.hpp"
#include "content/ranges.hpp"
#include "content/terrain.hpp"

namespace neonhold {
namespace {

void read_marker(Fields& fields, Marker& marker) {
  fields.require("at");
  fields.read("at", marker.at, kPosition);
  fields.read("yaw", marker.yaw, kAngle);
}

void read_markers(Fields& fields, std::string_view key, std::vector<Marker>& markers) {
  if (fields.has(key)) markers.clear();
  fields.tables(key, kMaxMarkers, [&](Fields& entry) {
    Marker marker;
    entry.require("name");
    entry.read("name", marker.name);
    read_marker(entry, marker);
    if (std::ranges::contains(markers, marker.name, &Marker::name)) entry.fail("name", "this name is already taken");
    markers.push_back(marker);
  });
}

void read_placed_prop(Fields& fields, PlacedProp& placed, const Content& content) {
  for (const auto* key : {"kind", "at"}) fields.require(key);
  fields.refer("kind", placed.prop, content.props);
  read_pose(fields, placed.pose, kPosition);
  fields.refer("holds", placed.holds, content.props);
  if (placed.holds && (!content.props[placed.prop].socket_reach || content.props[*placed.holds].socket_reach)) {
    fields.fail("holds", "only a socket holds something, and not another socket");
  }
}

void read_stronghold(Fields& fields, Stronghold& hold, const Content& content) {
  for (const auto* key : {"crystal", "console", "gate"}) {
    if (hold.gates.empty()) fields.require(key);  // Or else its model has them all.
  }
  fields.read("crystal", hold.crystal, kPosition);
  fields.table("console", [&](Fields& console) { read_marker(console, hold.console); });
  read_markers(fields, "rig", hold.rigs);
  read_markers(fields, "gate", hold.gates);
  fields.tables("prop", kMaxPlacedProps,
                [&](Fields& prop) { read_placed_prop(prop, hold.props.emplace_back(), content); });
}

/// Nobody knows a terrain's heights by heart, and what starts beneath it is lost.
void lift_markers(ArenaDef& arena) {
  const auto lift = [&](Vec3& point) { point.y = std::max(point.y, arena.terrain->height_at(point)); };
  lift(arena.marker);
  if (!arena.stronghold) return;
  Stronghold& hold = *arena.stronghold;
  lift(hold.crystal);
  lift(hold.console.at);
  for (Marker& rig : hold.rigs) lift(rig.at);
  for (Marker& gate : hold.gates) lift(gate.at);
}

void read_model(Fields& fields, ArenaDef& arena, const Content& content) {
  fields.refer("model", arena.model, content.models);
  if (!arena.model || !content.models[*arena.model].blueprint) fields.require("floor_material");
  if (!arena.model) return;
  const Model& model = content.models[*arena.model];
  for (const ModelMarker& marker : model.markers) {
    constexpr std::string_view kSound = "sound_";
    if (!marker.name.starts_with(kSound) || content.sounds.find(marker.name.substr(kSound.size()))) continue;
    fields.fail("model", "its marker " + marker.name + " names no sound; " +
                             suggest_name(content.sounds.names(), marker.name.substr(kSound.size())));
  }
  if (model.blueprint) follow_blueprint(model, arena, content);
  std::vector<Triangle> lava = Lava::faces_in(model, content.palette);
  if (lava.size() > Lava::kMaxFaces) fields.fail("model", "over the limit of 20000 triangles of lava");
  if (!lava.empty()) arena.lava = std::make_shared<Lava>(std::move(lava));
}

}  // namespace

void read_box(Fields& fields, Box& box) {
  fields.require("at");
  fields.require("size");
  read_pose(fields, box.pose, kPosition);
  fields.read("size", box.size, {0.005, 1000, "m"});
  fields.choice("kind", box.kind, {"solid", "climbable", "water"});
}

void read_arena(Fields& fields, ArenaDef& arena, const Content& content) {
  arena.file = fields.place().file;
  const auto baked = std::filesystem::path(arena.file).replace_extension(".nav");
  if (std::filesystem::exists(baked)) arena.baked_ground = baked;
  fields.read("lava_radius", arena.lava_radius, {5, 250, "m"});
  read_model(fields, arena, content);
  fields.read("floor_size", arena.floor_size, {10, 500, "m"});
  fields.refer("floor_material", arena.floor_material, content.palette);
  fields.read("marker", arena.marker, {-250, 250, "m"});
  fields.read("marker_yaw", arena.marker_yaw, kAngle);
  fields.read("ceiling", arena.ceiling, {8, 100, "m"});
  fields.table("terrain",
               [&](Fields& land) { arena.terrain = std::make_shared<Terrain>(read_terrain(land, arena, content)); });
  if (arena.terrain && arena.lava_radius) fields.fail("lava_radius", "lava needs a level floor, not a [terrain]");
  fields.table("atmosphere",
               [&](Fields& air) { arena.atmosphere = std::make_shared<Atmosphere>(read_atmosphere(air, content)); });
  fields.tables("box", kMaxBoxes, [&](Fields& box) { read_box(box, arena.boxes.emplace_back()); });
  fields.table("bastion", [&](Fields& hold) {
    read_stronghold(hold, arena.stronghold ? *arena.stronghold : arena.stronghold.emplace(), content);
  });
  if (arena.terrain) lift_markers(arena);
}

}  // namespace neonhold
