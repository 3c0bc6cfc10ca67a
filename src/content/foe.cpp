#include "content/foe.hpp"

#include "content/content.hpp"
#include "content/ranges.hpp"

namespace neonhold {
namespace {

constexpr Range kMultiplier{0, 100, ""};
constexpr Range kMoment{0.01, 60, "s"};

void read_head(Fields& fields, HeadDef& head) {
  fields.read("radius", head.radius, {0.05, 3, "m"});
  fields.read("multiplier", head.multiplier, kMultiplier);
}

void read_shields(Fields& fields, ShieldsDef& shields, const Content& content) {
  fields.require("plate");
  fields.refer("plate", shields.plate, content.models);
  fields.read("least", shields.least, {1, 4, "shields"});
  fields.read("most", shields.most, {1, 4, "shields"});
  if (shields.least > shields.most) fields.fail("least", "least must not be above most");
  fields.read("radius", shields.radius, {0.2, 5, "m"});
  fields.read("width", shields.width, {0.05, 5, "m"});
  fields.read("spin", shields.spin, {0, 720, "degrees/s"});
}

void read_fencing(Fields& fields, FencingDef& fencing, const Content& content) {
  fields.require("sword");
  fields.refer("sword", fencing.sword, content.models);
  fields.read("length", fencing.length, {0.2, 5, "m"});
  fields.read("lag", fencing.lag, {0, 2, "s"});
  fields.read("speed", fencing.speed, kBodySpeed);
}

void read_attack(Fields& fields, AttackDef& attack) {
  fields.read("damage", attack.damage, kDamage);
  fields.read("reach", attack.reach, {0.3, 10, "m"});
  fields.read("windup", attack.windup, kMoment);
  fields.read("strike", attack.strike, kMoment);
  fields.read("recovery", attack.recovery, kMoment);
  fields.read("lunge", attack.lunge, kBodySpeed);
}

}  // namespace

std::vector<Pose> shield_plates(const ShieldsDef& def, int shields, bool sideways) {
  constexpr float kPitch = 360.0F / ShieldsDef::kPlaces;
  const Quat axis = sideways ? rotation_about(kForward, 90) : Quat();
  std::vector<Pose> plates;
  for (int plate = 0; plate < ShieldsDef::kPlates; ++plate) {
    const int shield = plate % shields;
    const int along = plate / shields;
    const float angle =
        360.0F * static_cast<float>(shield) / static_cast<float>(shields) + kPitch * static_cast<float>(along);
    const Quat turn = axis * rotation_about(kUp, angle);
    plates.push_back({turn * kForward * def.radius, turn});
  }
  return plates;
}

void read_foe(Fields& fields, FoeDef& foe, float radius, const Content& content) {
  fields.read("speed", foe.speed, kBodySpeed);
  fields.read("mass", foe.mass, kMass);
  fields.read("height", foe.height, {0, 20, "m"});
  fields.read("hover", foe.hover, {0.1, 10, "m"});
  fields.read("multiplier", foe.multiplier, kMultiplier);
  fields.read("sight", foe.sight, kDistance);
  fields.read("view", foe.view, kHalfAngle);
  fields.read("patience", foe.patience, kMoment);
  fields.read("poise", foe.poise, kDamage);
  fields.read("stagger", foe.stagger, kMoment);
  fields.read("grabbable", foe.grabbable);
  fields.table("attack", [&](Fields& inner) { read_attack(inner, foe.attack); });
  fields.table("head", [&](Fields& inner) { read_head(inner, foe.head.emplace()); });
  fields.table("shields", [&](Fields& inner) { read_shields(inner, foe.shields.emplace(), content); });
  fields.table("fencing", [&](Fields& inner) { read_fencing(inner, foe.fencing.emplace(), content); });
  if (foe.height == 0 && foe.head) fields.fail("head", "only a foe with a height has a head");
  if (foe.height > 0 && foe.shields) fields.fail("shields", "only a ball, with no height, has shields");
  if (foe.height > 0 && foe.height < 3 * radius + (foe.head ? 2 * foe.head->radius : 0)) {
    fields.fail("height", "height must be at least three times the radius, and the head on top");
  }
}

void read_variant(Fields& fields, VariantDef& variant, const Content& content) {
  fields.require("material");
  fields.refer("material", variant.material, content.palette);
  fields.read("health", variant.health, {0.01, 100, ""});
  fields.read("speed", variant.speed, {0.01, 5, ""});
  fields.read("blind", variant.blind);
}

}  // namespace neonhold
