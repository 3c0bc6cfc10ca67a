// What swung and thrown props do to the horde, whose enemies are not rigid bodies.
#include "game/combat/damage.hpp"
#include "game/loose/loose_world.hpp"

namespace neonhold {
namespace {

constexpr Tick kMemory = 60;      // After its last touch, when even an endless swing may hurt an enemy again.
constexpr float kWhoosh = 7;      // m/s of a held thing's faster end, from which it is heard.
constexpr float kRebound = 1.2F;  // Of its speed into an enemy, that a flying prop loses.

/// How a prop moved in this tick.
struct Swing {
  grab::Stroke stroke;
  Vec3 carried;                 // The velocity of the rig that holds it, which counts for nothing.
  std::optional<float> travel;  // m that the hand has moved, if one holds it.
  bool sheathed = false;        // On a screen it hurts only in a cut.

  [[nodiscard]] Vec3 velocity_at(Vec3 point) const {
    return from_jolt(stroke.to * to_jolt(point) - stroke.from * to_jolt(point)) / kTickSeconds - carried;
  }
};

/// None while it glides to a hand, sits in a socket, or has just been put somewhere.
std::optional<Swing> swing_of(const World& world, const Prop& prop, const std::vector<grab::Grab>& grabs) {
  LooseWorld& loose = *world.loose;
  Swing swing{{to_grab(prop.previous), to_grab(pose_of(*prop.body))}};
  for (const grab::Grab& grab : grabs) {
    if (grab.body != prop.body->GetID()) continue;
    const auto stroke = loose.grabbers.stroke(grab.body);
    if (!stroke) return std::nullopt;
    const float travel = loose.grabbers.hand(std::get<grab::HandId>(grab.by)).travel;
    const Rig& rig = world.rigs[loose.holder_of(grab.by).id - kPlayerEntity];
    swing = {*stroke, rig.mover.true_velocity(), std::max(swing.travel.value_or(0), travel),
             rig.screen && rig.screen->move != ScreenHands::Move::cut};
  }
  return swing;
}

/// A swing ends when its faster end stops or turns back. Then it forgets the enemies that it is clear of.
void follow_swing(Prop& prop, Vec3 velocity, const StrikeDef& def, Tick tick) {
  const bool stopped = glm::length(velocity) < def.least_speed / 2;
  const bool ended = stopped || glm::dot(velocity, prop.swing) < 0;
  prop.swing = stopped ? Vec3(0) : velocity;
  std::erase_if(prop.struck, [&](const Struck& struck) { return tick - struck.touched_at > (ended ? 1 : kMemory); });
}

/// The point of the edge, in the prop's space, that is nearest to a place in the world at a time in the stroke.
Vec3 nearest_on(const Edge& edge, const grab::Stroke& stroke, float time, Vec3 place) {
  const Vec3 local = glm::mix(from_jolt(stroke.from.inverse() * to_jolt(place)),
                              from_jolt(stroke.to.inverse() * to_jolt(place)), time);
  return Segment{edge.base, edge.tip}.nearest_to(local);
}

void strike(World& world, Prop& prop, const Swing& swing, Vec3 point, Pack& pack, Slot slot) {
  const StrikeDef& def = world.content.props[prop.def].strike;
  const Vec3 velocity = swing.velocity_at(point);
  const Vec3 at = from_grab(swing.stroke.to) * point;
  const Vec3 centre = pack.bodies.position[slot];
  if (glm::length(velocity) < def.least_speed || world.level.scenery.blocks(at, centre)) return;
  prop.struck.push_back({pack.bodies.id[slot], world.tick});
  const float damage = strike_damage(prop, def, glm::length(velocity), swing.travel);
  const Vec3 direction = glm::normalize(velocity);
  knock_enemy(pack, slot, direction * (damage * def.knockback));
  hurt_enemy(world, pack, slot, {damage, cause_of(world.content, prop), at, direction});
  if (swing.travel) return;
  const Vec3 away = unit_or(at - centre, kUp);
  const float into = std::max(-glm::dot(velocity_of(*prop.body), away), 0.0F);
  world.loose->dynamics.bodies().AddLinearVelocity(prop.body->GetID(), to_jolt(away * (into * kRebound)));
}

void sweep_pack(World& world, Prop& prop, const Swing& swing, const Edge& edge, Pack& pack) {
  const Vec3 origin = from_jolt(swing.stroke.to.position);
  const float radius = edge.radius + pack.def->radius;
  const float lever = std::max(glm::length(edge.base), glm::length(edge.tip));
  pack.near(origin, lever + radius + glm::distance(origin, from_jolt(swing.stroke.from.position)), [&](Slot slot) {
    const Vec3 centre = pack.bodies.position[slot];
    const grab::Target target{to_jolt(centre - pack.bodies.velocity[slot] * kTickSeconds), to_jolt(centre), radius};
    const auto time = grab::sweep_blade({to_jolt(edge.base), to_jolt(edge.tip)}, swing.stroke, target);
    if (!time) return;
    const auto known = std::ranges::find(prop.struck, pack.bodies.id[slot], &Struck::enemy);
    if (known != prop.struck.end()) {
      known->touched_at = world.tick;
    } else {
      strike(world, prop, swing, nearest_on(edge, swing.stroke, *time, centre), pack, slot);
    }
  });
}

}  // namespace

Edge edge_of(const Bounds& bounds) {
  Vec3 half = (bounds.high - bounds.low) / 2.0F;
  const int longest = half.x > std::max(half.y, half.z) ? 0 : half.y > half.z ? 1 : 2;
  const float length = std::exchange(half[longest], 0.0F);
  Vec3 along;
  along[longest] = std::max(length - glm::length(half), 0.0F);
  const Vec3 middle = (bounds.low + bounds.high) / 2.0F;
  return {middle - along, middle + along, glm::length(half)};
}

float strike_damage(const Prop& prop, const StrikeDef& def, float speed, std::optional<float> travel) {
  const float commitment = travel ? std::max(square(std::min(*travel / def.full_travel, 1.0F)), def.waggle) : 1;
  return std::min(def.per_momentum * prop.mass * speed, def.most) * commitment;
}

Cause cause_of(const Content& content, const Prop& prop) {
  const std::optional<WeaponId> weapon = content.props[prop.def].weapon;
  return weapon ? Cause{CauseKind::weapon, prop.credited, weapon->index}
                : Cause{CauseKind::prop, prop.credited, prop.def.index};
}

void strike_enemies(World& world) {
  const std::vector<grab::Grab> grabs = world.loose->grabbers.grabs();
  for (Prop& prop : world.loose->props()) {
    const auto swing = prop.body->IsActive() ? swing_of(world, prop, grabs) : std::nullopt;
    if (!swing) continue;
    const PropDef& def = world.content.props[prop.def];
    const Edge edge = edge_of(def.bounds);
    const Vec3 fastest =
        std::ranges::max({swing->velocity_at(edge.base), swing->velocity_at(edge.tip)}, {}, length_squared);
    if (swing->travel && glm::length(fastest) >= kWhoosh && glm::length(prop.swing) < kWhoosh) {
      world.emit({.kind = EventKind::swing,
                  .id = world.loose->id_of(prop.body->GetID()),
                  .at = centre_of(*prop.body),
                  .amount = glm::length(fastest),
                  .cause = cause_of(world.content, prop)});
    }
    follow_swing(prop, fastest, def.strike, world.tick);
    if (swing->sheathed) continue;
    for (Pack& pack : world.horde.packs) sweep_pack(world, prop, *swing, edge, pack);
  }
}

}  // namespace neonhold
