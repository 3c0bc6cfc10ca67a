// Weapons as held bodies: their holsters, triggers and guards.
#include "game/combat/weapons.hpp"
#include "game/loose/loose_world.hpp"

namespace neonhold {
namespace {

constexpr float kHolsterReach = 0.25F;  // m
constexpr float kBeltSlack = 50;        // Degrees that the head turns before the belt does, so one can look at it.
constexpr float kBeltDrift = 45;        // Degrees a second at which it follows a head that looks ahead.
constexpr Vec3 kEyeToNeck{0, 0, 0.08F};
constexpr std::uint8_t kTriggerPulled = 150;
constexpr float kGuardWidth = 0.12F;  // m added to a blade's thickness. Less makes a deflection luck.

std::optional<WeaponId> weapon_for(const Content& content, const HolsterDef& holster) {
  if (holster.weapon) return holster.weapon;
  for (const WeaponId id : content.weapons.ids()) {
    if (content.weapons[id].slot == holster.slot && content.weapons[id].prop) return id;
  }
  return std::nullopt;
}

void turn_belt(float& belt_yaw, const Pose& head) {
  const Vec3 ahead = glm::cross(kUp, head.rotation * kRight);  // Level, also when the head looks straight down.
  const float off = wrap_degrees(turn_toward(ahead).y - belt_yaw);
  const float drift = head.forward().y > -0.35F ? kBeltDrift * kTickSeconds : 0;
  const float slack = std::max(std::min(std::abs(off) - drift, kBeltSlack), 0.0F);
  belt_yaw = wrap_degrees(belt_yaw + off - std::copysign(slack, off));
}

/// What holsters hang from, in rig space: the feet of an upright body with its eye where the player's is.
Pose belt_of(const Rig& rig, float yaw) {
  const Vec3 eye = rig.space().inverse() * rig.eye_position();
  const Vec3 neck = rig.head_tracked() ? level(rig.command.head.pose.unpack().rotation * kEyeToNeck) : kEyeToNeck;
  const Quat turn = rotation_about(kUp, yaw);
  return {eye + neck - turn * kEyeToNeck - kUp * rig.def->body.eye, turn};
}

Pose mirrored(const Pose& pose) {
  const Quat& turn = pose.rotation;
  return {pose.position * Vec3(-1, 1, 1), Quat(turn.w, turn.x, -turn.y, -turn.z)};
}

/// Whether the trigger is down in this command.
bool pulls(const Rig& rig, const Command& command, std::size_t side) {
  if (rig.screen) return command.held(Button::fire);
  return command.hands[side].tracked && command.hands[side].trigger > kTriggerPulled;
}

void use_gun(World& world, const Rig& rig, Prop& prop, const Holder& hand) {
  const auto side = static_cast<std::size_t>(hand.kind);
  const PropDef& def = world.content.props[prop.def];
  if (!pulls(rig, rig.command, side)) return;
  const Pose muzzle = pose_of(*prop.body) * Pose{def.muzzle, {}};
  Pull pull{muzzle, !pulls(rig, rig.previous_command, side), {}, hand};
  if (rig.screen) pull = {rig.eye(), pull.fresh, muzzle.position - rig.eye_position(), hand};
  if (pull_trigger(world, rig, *prop.weapon, pull))
    world.loose->grabbers.recoil(prop.body->GetID(), {.rise = def.recoil, .impulse = def.recoil * 0.6F});
}

}  // namespace

void add_holsters(World& world, const Rig& rig) {
  LooseWorld& loose = *world.loose;
  for (const HolsterDef& def : rig.def->holsters) {
    const std::optional<WeaponId> weapon = weapon_for(world.content, def);
    if (!weapon) continue;
    const grab::Socket socket{.pose = to_grab(def.pose), .rig = loose.presence_of(rig).hands, .reach = kHolsterReach};
    Prop& prop = add_homed_prop(world, *world.content.weapons[*weapon].prop, socket);
    prop.owner = rig.id;
    const entt::entity entity = loose.create(world, nullptr);
    loose.registry.emplace<Holster>(entity, *prop.home, HolsterView{world.last_id, rig.id, *weapon, def.pose}, &def);
  }
}

void move_holsters(World& world, const Rig& rig) {
  LooseWorld& loose = *world.loose;
  float& yaw = loose.presence_of(rig).belt_yaw;
  if (rig.head_tracked()) turn_belt(yaw, rig.command.head.pose.unpack());
  const Pose belt = belt_of(rig, yaw);
  for (Holster& holster : loose.registry.storage<Holster>()) {
    if (holster.shown.rig != rig.id) continue;
    holster.shown.pose =
        belt * (rig.command.held(Button::left_handed) ? mirrored(holster.def->pose) : holster.def->pose);
    loose.grabbers.move_socket(holster.grabber, to_grab(holster.shown.pose));
  }
}

void use_held_weapons(World& world, Rig& rig) {
  LooseWorld& loose = *world.loose;
  for (const grab::Grab& grab : loose.grabbers.grabs()) {
    const Holder hand = loose.holder_of(grab.by);
    Prop* prop = loose.prop_of(grab.body);
    if (hand.id != rig.id || prop == nullptr || !prop->weapon) continue;
    rig.last_held = prop->weapon->def;
    const WeaponDef& def = world.content.weapons[prop->weapon->def];
    const bool on_trigger = grab.point.value_or(0) == 0 && (def.bullet || def.grenade);
    const bool arrived = glm::distance(loose.presence_of(rig).shown[std::to_underlying(hand.kind)].pose.position,
                                       pose_of(*prop->body) * world.content.props[prop->def].anchor()) < kHolsterReach;
    if (on_trigger && arrived) use_gun(world, rig, *prop, hand);
  }
  if (rig.pressed(Button::alt)) burst_grenades(world, rig);
}

void rest_weapons(World& world) {
  for (Prop& prop : world.loose->props()) {
    if (prop.weapon) rest_weapon(world, prop.owner, *prop.weapon);
  }
}

void show_held(const World& world, const Rig& rig, PlayerView& view) {
  LooseWorld& loose = *world.loose;
  const std::array held{loose.grabbers.hand(loose.hand_of(rig, 0)).held,
                        loose.grabbers.hand(loose.hand_of(rig, 1)).held};
  for (const auto [entity, prop] : loose.props().reach()) {
    if (!prop.weapon || (prop.owner != rig.id && !std::ranges::contains(held, prop.body->GetID()))) continue;
    view.weapons.emplace_back(view_of(world, *prop.weapon)).prop = loose.registry.get<Identity>(entity).id;
  }
  const bool listed = std::ranges::contains(view.weapons, rig.last_held, &WeaponView::def);
  if (view.weapons.empty()) view.weapons.push_back({rig.last_held});
  view.weapon = listed ? rig.last_held : view.weapons.front().def;
  view.guarding = false;
  view.spread = 0;
  const auto climbs = [&](JPH::BodyID body) { return loose.registry.all_of<Handhold>(loose.entity_of(body)); };
  view.climbing = (rig.screen && rig.screen->hold) || std::ranges::any_of(held, climbs);
}

std::optional<GuardTouch> touch_guards(const World& world, Vec3 from, Vec3 offset, float radius) {
  for (const Prop& prop : world.loose->props()) {
    if (!prop.weapon || !world.content.weapons[prop.weapon->def].guard) continue;
    const std::optional<grab::Stroke> stroke = world.loose->grabbers.stroke(prop.body->GetID());
    if (!stroke) continue;
    const Edge edge = edge_of(world.content.props[prop.def].bounds);
    const grab::Target shot{to_jolt(from), to_jolt(from + offset), radius + edge.radius + kGuardWidth};
    if (const auto time = grab::sweep_blade({to_jolt(edge.base), to_jolt(edge.tip)}, *stroke, shot)) {
      return GuardTouch{prop.weapon->def, from + offset * *time};
    }
  }
  return std::nullopt;
}

}  // namespace neonhold
