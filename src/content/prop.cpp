#include "content/prop.hpp"

#include "content/animation.hpp"
#include "content/content.hpp"
#include "content/gltf/blueprint.hpp"
#include "content/ranges.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kMaxPoints = 32;
constexpr float kLargest = 20;  // m
constexpr Range kOnModel{-kLargest, kLargest, "m"};

void read_point(Fields& fields, GrabPointDef& point) {
  Vec3 extra_turn;
  read_pose(fields, point.pose, kOnModel);
  fields.read("extra_turn", extra_turn, kAngle);
  point.extra_rotation = rotation_from_turn(extra_turn);
  fields.read("handle", point.handle, kOnModel);
  fields.read("wrist", point.wrist, {-90, 90, "degrees"});
  if (const auto side = fields.choice("hand", std::vector<std::string>{"left", "right"})) {
    point.side = static_cast<Side>(*side);
  }
  std::vector<float> curls;
  fields.read("fingers", curls, kFraction);
  if (fields.has("fingers") && curls.size() != point.fingers.size()) {
    fields.fail("fingers", "fingers must have five curls, from the thumb to the little finger");
  }
  std::ranges::copy(curls, point.fingers.begin());
}

void read_strike(Fields& fields, StrikeDef& strike) {
  fields.read("per_momentum", strike.per_momentum, kDamage);
  fields.read("most", strike.most, kDamage);
  fields.read("least_speed", strike.least_speed, {0.1, 100, "m/s"});
  fields.read("full_travel", strike.full_travel, {0.001, 5, "m"});
  fields.read("waggle", strike.waggle, kFraction);
  fields.read("knockback", strike.knockback, {0, 100, "m/s"});
  fields.read("parries", strike.parries);
}

void measure(const Fields& fields, PropDef& prop, const Model& model) {
  const std::span<const Solid> solids = loose_solids(model);
  if (solids.empty() || solids.size() > kMaxLooseSolids) {
    fields.fail("model", "a prop's model must have 1 to 64 solids");
  }
  for (const Solid& solid : solids) {
    for (const Vec3 point : solid.points) prop.bounds.include(point);
  }
  if (glm::distance(prop.bounds.low, prop.bounds.high) > kLargest) {
    fields.fail("model", "a prop's model must be at most 20 m across");
  }
  if (const ModelMarker* muzzle = find_marker(model, "muzzle")) prop.muzzle = muzzle->at;
}

}  // namespace

void read_prop(Fields& fields, PropDef& prop, const Content& content) {
  fields.require("model");
  fields.refer("model", prop.model, content.models);
  fields.choice("kind", prop.kind, {"plain", "gun", "blade"});
  fields.read("recoil", prop.recoil, {0, 45, "degrees"});
  fields.table("sounds", [&](Fields& sounds) {
    sounds.refer("grab", prop.sounds.grab, content.sounds);
    sounds.refer("swing", prop.sounds.swing, content.sounds);
    sounds.refer("hit", prop.sounds.hit, content.sounds);
    sounds.refer("hum", prop.sounds.hum, content.sounds);
  });
  fields.read("mass", prop.mass, kMass);
  fields.read("friction", prop.friction, {0, 10, ""});
  fields.read("bounce", prop.bounce, kFraction);
  fields.read("socket_reach", prop.socket_reach, kSmallRadius);
  fields.tables("point", kMaxPoints, [&](Fields& point) { read_point(point, prop.points.emplace_back()); });
  fields.table("strike", [&](Fields& strike) { read_strike(strike, prop.strike); });
  if (fields.has("model") && !prop.socket_reach) measure(fields, prop, content.models[prop.model]);
}

}  // namespace neonhold
