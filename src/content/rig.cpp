#include "content/rig.hpp"

#include "content/content.hpp"
#include "content/ranges.hpp"

namespace neonhold {
namespace {

void read_body(Fields& fields, BodyDef& body) {
  fields.read("height", body.height, {0.5, 5, "m"});
  fields.read("crouched_height", body.crouched_height, {0.5, 5, "m"});
  fields.read("radius", body.radius, {0.1, 2, "m"});
  fields.read("eye", body.eye, {0.1, 5, "m"});
  fields.read("step", body.step, {0, 2, "m"});
  fields.read("slope", body.slope, {0, 80, "degrees"});
  if (body.crouched_height > body.height) fields.fail("crouched_height", "crouched_height must not be above height");
  if (body.crouched_height <= 2 * body.radius) fields.fail("radius", "radius must be under half of crouched_height");
  if (body.eye > body.height) fields.fail("eye", "eye must not be above height");
}

void read_movement(Fields& fields, MovementDef& movement) {
  constexpr Range kRate{0, 100, "a second"};
  fields.read("run", movement.run, kBodySpeed);
  fields.read("sprint", movement.sprint, kBodySpeed);
  fields.read("crouch", movement.crouch, kBodySpeed);
  fields.read("friction", movement.friction, kRate);
  fields.read("stop_speed", movement.stop_speed, kBodySpeed);
  fields.read("acceleration", movement.acceleration, kRate);
  fields.read("air_limit", movement.air_limit, kBodySpeed);
  fields.read("gravity", movement.gravity, {0.1, 100, "m/s^2"});
  fields.read("jump", movement.jump, kBodySpeed);
  fields.read("jump_buffer", movement.jump_buffer, {0, 1, "s"});
  fields.read("coyote", movement.coyote, {0, 1, "s"});
  fields.read("air_gain", movement.air_gain);
  fields.read("climb", movement.climb, kBodySpeed);
  fields.read("teleport", movement.teleport, {0, 30, "m"});
}

void read_swimming(Fields& fields, SwimmingDef& swimming) {
  constexpr Range kDrag{0, 60, "a second"};
  fields.read("speed", swimming.speed, kBodySpeed);
  fields.read("acceleration", swimming.acceleration, kAcceleration);
  fields.read("drag", swimming.drag, kDrag);
  fields.read("upright_drag", swimming.upright_drag, kDrag);
  fields.read("draught", swimming.draught, {0.1, 5, "m"});
  fields.read("lift", swimming.lift, kAcceleration);
}

void read_emp(Fields& fields, EmpDef& emp) {
  fields.read("damage_per_charge", emp.damage_per_charge, {1, 1e9, ""});
  fields.read("charges", emp.charges, {0, 9, ""});
  fields.read("radius", emp.radius, {1, 200, "m"});
  fields.read("growth", emp.growth, {0.01, 60, "s"});
  fields.read("damage", emp.damage, kDamage);
  fields.read("cooldown", emp.cooldown, kDuration);
}

void read_holster(Fields& fields, HolsterDef& holster, const Content& content) {
  fields.require("at");
  fields.require_one_of({"weapon", "slot"});
  read_pose(fields, holster.pose, {-3, 3, "m"});
  fields.refer("weapon", holster.weapon, content.weapons);
  fields.read("slot", holster.slot, {1, 9, ""});
  if (holster.weapon && !content.weapons[*holster.weapon].held) fields.fail("weapon", "this weapon has no [held]");
}

}  // namespace

void read_rig(Fields& fields, RigDef& rig, const Content& content) {
  for (const auto* key : {"first_weapon", "left_hand", "right_hand"}) fields.require(key);
  fields.refer("left_hand", rig.hand_models[0], content.models);
  fields.refer("right_hand", rig.hand_models[1], content.models);
  fields.refer("first_weapon", rig.first_weapon, content.weapons);
  fields.refer("model", rig.model, content.models);
  fields.refer("material", rig.material, content.palette);
  fields.tables("holster", 9, [&](Fields& inner) { read_holster(inner, rig.holsters.emplace_back(), content); });
  fields.read("health", rig.health, kHealth);
  fields.read("regeneration", rig.regeneration, {0, 1e6, "a second"});
  fields.read("regeneration_delay", rig.regeneration_delay, kDuration);
  fields.table("body", [&](Fields& inner) { read_body(inner, rig.body); });
  fields.table("movement", [&](Fields& inner) { read_movement(inner, rig.movement); });
  fields.table("swimming", [&](Fields& inner) { read_swimming(inner, rig.swimming); });
  fields.table("emp", [&](Fields& inner) { read_emp(inner, rig.emp); });
}

}  // namespace neonhold
