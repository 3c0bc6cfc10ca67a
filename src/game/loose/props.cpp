#include "content/gltf/blueprint.hpp"
#include "core/error.hpp"
#include "game/combat/blast.hpp"
#include "game/combat/damage.hpp"
#include "game/loose/loose_world.hpp"

namespace neonhold {
namespace {

constexpr float kRestingSpeed = 0.5F;  // m/s
constexpr float kPlayerWeight = 700;   // N
constexpr float kMostSinking = 200;    // m/s^2 that this gives to something light.
constexpr float kShotImpulse = 4;      // Ns
constexpr float kMostNudge = 2;        // m/s that this gives to something light.

grab::Grabbable grabbable_of(const PropDef& def) {
  grab::Grabbable grabbable{.kind = static_cast<grab::Grabbable::Kind>(def.kind)};
  for (const GrabPointDef& point : def.points) {
    const auto side = point.side.transform([](Side only) { return static_cast<grab::Side>(only); });
    grabbable.points.push_back(
        {to_grab(point.pose), side, to_jolt(point.extra_rotation), point.fingers, to_jolt(point.handle)});
  }
  return grabbable;
}

const JPH::Shape* shape_of(LooseWorld& loose, const Content& content, PropId id) {
  JPH::RefConst<JPH::Shape>& shape = loose.shapes[id.index];
  if (shape == nullptr) shape = make_loose_shape(loose_solids(content.models[content.props[id].model]));
  if (shape == nullptr) throw UserError("the model of the prop " + content.props.name(id) + " has no volume");
  return shape;
}

entt::entity add_socket(World& world, PropId id, const Pose& pose, grab::SocketId grabber) {
  const entt::entity entity = world.loose->create(world, nullptr);
  world.loose->registry.emplace<Socket>(entity, id, grabber, pose);
  return entity;
}

grab::Socket socket_of(const PropDef& def, const Pose& pose) {
  return {.pose = to_grab(pose), .reach = *def.socket_reach};
}

entt::entity add_prop(World& world, PropId id, const SpawnOrder& order) {
  LooseWorld& loose = *world.loose;
  const PropDef& def = world.content.props[id];
  const Pose pose{order.pose * -def.anchor(), order.pose.rotation};
  const Vec3 velocity = order.idle ? Vec3(0) : order.velocity.value_or(Vec3(0));
  const float mass = order.mass.value_or(def.mass);
  JPH::Body& body =
      loose.dynamics.add_loose({shape_of(loose, world.content, id), pose, velocity, mass, def.friction, def.bounce});
  loose.grabbers.add(body.GetID(), grabbable_of(def));
  const entt::entity entity = loose.create(world, &body);
  Prop& prop =
      loose.registry.emplace<Prop>(entity, id, &body, mass, order.idle ? &loose.dynamics.pin(body) : nullptr, pose);
  if (def.weapon) prop.weapon = Weapon{*def.weapon, world.content.weapons[*def.weapon].pool};
  return entity;
}

void add_fixture(World& world, const Capsule& body) {
  LooseWorld& loose = *world.loose;
  // Sunk by its radius, so that it is as wide at its foot as above.
  const auto shape = make_capsule(body.height + body.radius, body.radius);
  JPH::Body& fixed = loose.dynamics.add_fixed(*shape, {body.centre() - kUp * (body.radius / 2), {}}, layer::kScenery);
  loose.registry.emplace<Fixture>(loose.create(world, &fixed), &fixed);
}

/// What has a home goes there instead.
void destroy(World& world, entt::entity entity, const Prop& prop) {
  LooseWorld& loose = *world.loose;
  if (prop.home) {
    if (!std::ranges::contains(loose.grabbers.grabs(), prop.body->GetID(), &grab::Grab::body)) {
      loose.grabbers.give(*prop.home, prop.body->GetID());
    }
    return;
  }
  loose.grabbers.remove(prop.body->GetID());
  report_grabs(world);
  loose.dynamics.destroy(*prop.body);
  loose.registry.destroy(entity);
}

/// Neither idle, nor in a hand or socket.
bool is_free(LooseWorld& loose, const Prop& prop) {
  if (prop.pin != nullptr || !prop.body->IsInBroadPhase()) return false;
  return prop.body->GetObjectLayer() == layer::kLoose ||
         !std::ranges::contains(loose.grabbers.grabs(), prop.body->GetID(), &grab::Grab::body);
}

float height_of(const JPH::Body& body) { return body.GetWorldSpaceBounds().GetSize().GetY(); }

Vec3 bottom_of(const JPH::Body& body) { return level(centre_of(body)) + kUp * body.GetWorldSpaceBounds().mMin.GetY(); }

}  // namespace

EntityId spawn_prop(World& world, const SpawnOrder& order) {
  LooseWorld& loose = loose_of(world);
  const PropId id = *order.prop;
  const PropDef& def = world.content.props[id];
  const auto own = static_cast<std::size_t>(loose.homes);
  if (!def.socket_reach && loose.props().size() >= kMaxProps + own) return kNoEntity;
  const entt::entity entity =
      def.socket_reach ? add_socket(world, id, order.pose, loose.grabbers.add_socket(socket_of(def, order.pose)))
                       : add_prop(world, id, order);
  return loose.registry.get<Identity>(entity).id;
}

Prop& add_homed_prop(World& world, PropId id, grab::Socket socket) {
  LooseWorld& loose = *world.loose;
  socket.accepts = 2U << loose.homes++ % 31;
  Prop& prop = loose.registry.get<Prop>(add_prop(world, id, {}));
  prop.home = loose.grabbers.add_socket(socket);
  grab::Grabbable grabbable = grabbable_of(world.content.props[id]);
  grabbable.tags |= socket.accepts;
  grabbable.home = prop.home;
  loose.grabbers.add(prop.body->GetID(), grabbable);
  loose.grabbers.give(*prop.home, prop.body->GetID());
  loose.grabbers.take_events();
  prop.previous = pose_of(*prop.body);
  return prop;
}

void furnish_stronghold(World& world) {
  constexpr float kConsoleRadius = 0.2F;
  const Stronghold& hold = *world.level.arena.stronghold;
  add_fixture(world, world.bastion->crystal);
  add_fixture(world, {hold.console.at, world.mode.bastion->button.y - kConsoleRadius / 2, kConsoleRadius});
  for (const PlacedProp& placed : hold.props) {
    if (placed.holds) {
      const grab::Socket rack = socket_of(world.content.props[placed.prop], placed.pose);
      add_socket(world, placed.prop, placed.pose, *add_homed_prop(world, *placed.holds, rack).home);
    } else {
      spawn_prop(world, {.pose = placed.pose, .prop = placed.prop});
    }
  }
}

void float_props(World& world) {
  if (world.level.water.empty()) return;
  LooseWorld& loose = *world.loose;
  for (const Prop& prop : loose.props()) {
    JPH::Body& body = *prop.body;
    const bool stood_on = std::ranges::contains(loose.presences, body.GetID(), &Presence::ground);
    if (!(body.IsActive() || stood_on) || !is_free(loose, prop)) continue;
    const auto surface = world.level.water_level(bottom_of(body), height_of(body));
    if (!surface) continue;
    if (stood_on)
      loose.dynamics.bodies().AddForce(body.GetID(), {0, -std::min(kPlayerWeight, kMostSinking * prop.mass), 0});
    loose.dynamics.float_in_water(body, *surface);
  }
}

void update_props(World& world) {
  for (auto [entity, prop] : world.loose->props().each()) {
    if (length_squared(velocity_of(*prop.body)) > square(kRestingSpeed)) prop.moved_at = world.tick;
    if (prop.body->GetObjectLayer() == layer::kLoose) world.loose->dynamics.rescue(*prop.body);
    if (prop.pin == nullptr && hazard_at(world.level, bottom_of(*prop.body))) destroy(world, entity, prop);
  }
}

std::optional<Hit> shoot_props(World& world, Vec3 from, Vec3 offset, bool by_player) {
  const auto path = JPH::AABox::sFromTwoPoints(to_jolt(from), to_jolt(from + offset));
  std::optional<Hit> first;
  const Prop* struck = nullptr;
  for (const Prop& prop : world.loose->props()) {
    const JPH::Body& body = *prop.body;
    if (!body.IsInBroadPhase() || (body.IsSensor() && prop.owner != kNoEntity)) continue;  // Frozen, or holstered.
    if (!body.GetWorldSpaceBounds().Overlaps(path) || (by_player && body.GetObjectLayer() == layer::kHeld)) continue;
    const auto hit = placed(body).cast_ray(from, offset);
    if (!hit || (first && first->fraction <= hit->fraction)) continue;
    first = hit;
    struck = &prop;
  }
  for (const Fixture& fixture : world.loose->registry.storage<Fixture>()) {
    const auto hit = placed(*fixture.body).cast_ray(from, offset);
    if (hit && (!first || hit->fraction < first->fraction)) return hit;
  }
  if (!first) return std::nullopt;
  const Vec3 impulse = unit_or(offset, kUp) * std::min(kShotImpulse, kMostNudge * struck->mass);
  world.loose->dynamics.bodies().AddImpulse(struck->body->GetID(), to_jolt(impulse), to_jolt(first->point));
  return first;
}

void add_prop_hits(const World& world, Vec3 centre, float radius, Vec3 offset, std::vector<Hit>& hits) {
  for (const Prop& prop : world.loose->props()) {
    const JPH::Body& body = *prop.body;
    if (body.GetObjectLayer() != layer::kLoose) continue;
    if (body.GetWorldSpaceBounds().GetSqDistanceTo(to_jolt(centre)) > square(radius + glm::length(offset))) continue;
    add_sphere_hits(*body.GetShape(), body.GetCenterOfMassTransform(), centre, radius, offset, hits);
  }
  for (const Fixture& fixture : world.loose->registry.storage<Fixture>()) {
    add_sphere_hits(*fixture.body->GetShape(), fixture.body->GetCenterOfMassTransform(), centre, radius, offset, hits);
  }
}

void blast_props(World& world, Vec3 at, const BlastDef& blast, Cause cause) {
  LooseWorld& loose = *world.loose;
  for (Prop& prop : loose.props()) {
    const Vec3 centre = centre_of(*prop.body);
    const float distance = glm::distance(centre, at);
    if (distance > blast.radius || !is_free(loose, prop)) continue;
    if (!exposed(world, at, ball(centre, height_of(*prop.body) / 2))) continue;
    const Vec3 push = unit_or(centre - at, kUp) * (blast.knockback * blast_strength(blast, distance));
    loose.dynamics.bodies().AddLinearVelocity(prop.body->GetID(), to_jolt(push));
    prop.credited = cause.by_player;
  }
}

}  // namespace neonhold
