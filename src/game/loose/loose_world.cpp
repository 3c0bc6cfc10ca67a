#include "game/loose/loose_world.hpp"

#include "game/combat/damage.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kBodiesOfRigs = 16;
constexpr float kLoudStrike = 2;  // m/s into a surface at which a held thing throws sparks.

grab::Settings settings_for(const BodyDef& body) {
  return {.tick = kTickSeconds, .body = {.radius = body.radius, .height = body.height}};
}

void note_grab(World& world, const grab::Event& event) {
  LooseWorld& loose = *world.loose;
  Prop* prop = loose.registry.try_get<Prop>(loose.entity_of(event.body));
  if (prop == nullptr || prop->mass >= grab::GrabSettings().fixed_mass) return;
  prop->credited = true;
  if (prop->pin != nullptr) loose.dynamics.unpin(*std::exchange(prop->pin, nullptr));
}

void note_hit(World& world, const grab::Event& event) {
  const grab::Contact& contact = event.contact;
  if (-contact.velocity.Dot(contact.normal) < kLoudStrike) return;
  const Prop& prop = world.loose->registry.get<Prop>(world.loose->entity_of(event.body));
  world.emit({.kind = EventKind::impact,
              .at = from_jolt(contact.point),
              .direction = from_jolt(contact.normal),
              .cause = {CauseKind::prop, true, prop.def.index}});
}

PropState state_of(const Prop& prop, EntityId id, const std::vector<GrabView>& grabs) {
  if (prop.pin != nullptr) return PropState::idle;
  return std::ranges::contains(grabs, id, &GrabView::id) ? PropState::held : PropState::loose;
}

}  // namespace

LooseWorld::LooseWorld(World& world)
    : dynamics(world.level.scenery, kMaxProps + kBodiesOfRigs + world.level.boxes.size()),
      grabbers(dynamics.system(), {layer::kHand, layer::kHeld}, settings_for(world.rigs.front().def->body)),
      shapes(world.content.props.size()) {
  // Such a box collides as part of the scenery. Its ghost is what hands take hold of.
  for (const Box& box : world.level.boxes) {
    if (box.kind != BoxKind::climbable) continue;
    JPH::Body& body = dynamics.add_ghost(*make_box(box.size), box.pose);
    create(world, &body);
    grabbers.add(body.GetID());
  }
}

entt::entity LooseWorld::create(World& world, JPH::Body* body) {
  const entt::entity entity = registry.create();
  registry.emplace<Identity>(entity, world.new_id());
  if (body != nullptr) body->SetUserData(std::uint64_t{entt::to_integral(entity)} + 1);
  return entity;
}

entt::entity LooseWorld::entity_of(JPH::BodyID body) {
  const std::uint64_t data = dynamics.bodies().GetUserData(body);
  return data == 0 ? entt::entity(entt::null) : static_cast<entt::entity>(data - 1);
}

EntityId LooseWorld::id_of(JPH::BodyID body) {
  const Identity* identity = registry.try_get<Identity>(entity_of(body));
  return identity != nullptr ? identity->id : kNoEntity;
}

Holder LooseWorld::holder_of(const grab::Grabber& grabber) const {
  if (const auto* hand = std::get_if<grab::HandId>(&grabber)) {
    const auto rig = std::ranges::find(presences, hand->rig, &Presence::hands) - presences.begin();
    return {kPlayerEntity + static_cast<EntityId>(rig), static_cast<Holder::Kind>(hand->side)};
  }
  for (const auto [entity, identity, socket] : registry.view<const Identity, const Socket>().each()) {
    if (socket.grabber == std::get<grab::SocketId>(grabber)) return {identity.id, Holder::Kind::socket};
  }
  return {};
}

void LooseWorldDeleter::operator()(LooseWorld* loose) const { std::default_delete<LooseWorld>()(loose); }

LooseWorld& loose_of(World& world) {
  if (!world.loose) world.loose.reset(std::make_unique<LooseWorld>(world).release());
  world.loose->presences.resize(world.rigs.size());
  return *world.loose;
}

void report_grabs(World& world) {
  using Kind = grab::Event::Kind;
  LooseWorld& loose = *world.loose;
  for (const grab::Event& event : loose.grabbers.take_events()) {
    if (event.kind == Kind::hit) note_hit(world, event);
    if (event.kind == Kind::grab) note_grab(world, event);
    if (event.kind != Kind::grab && event.kind != Kind::release) continue;
    world.emit({.kind = event.kind == Kind::grab ? EventKind::grab : EventKind::release,
                .id = loose.id_of(event.body),
                .by = loose.holder_of(event.by)});
  }
}

void step_bodies(World& world) {
  LooseWorld& loose = *world.loose;
  loose.grabbers.before_step();
  loose.dynamics.step();
  loose.grabbers.after_step();
  report_grabs(world);
  update_hands(world);
}

void step_loose(World& world) {
  for (Prop& prop : world.loose->props()) prop.previous = pose_of(*prop.body);
  move_trunks(world);
  float_props(world);
  step_bodies(world);
  strike_enemies(world);
  update_props(world);
}

void show_loose(const World& world, View& view) {
  view.hands.clear();
  view.props.clear();
  view.grabs.clear();
  if (!world.loose) return;
  LooseWorld& loose = *world.loose;
  if (const Presence& player = loose.presences.front(); player.hands) view.hands.append_range(player.shown);
  for (const grab::Grab& grab : loose.grabbers.grabs())
    view.grabs.push_back({loose.id_of(grab.body), loose.holder_of(grab.by)});
  for (const auto [entity, identity] : loose.registry.storage<Identity>().reach()) {
    if (const Prop* prop = loose.registry.try_get<Prop>(entity)) {
      view.props.push_back({identity.id, prop->def, state_of(*prop, identity.id, view.grabs), pose_of(*prop->body),
                            prop->previous, velocity_of(*prop->body)});
    } else if (const Socket* socket = loose.registry.try_get<Socket>(entity)) {
      view.props.push_back({identity.id, socket->def, PropState::fixed, socket->pose, socket->pose});
    }
  }
}

void hash_loose(const World& world, Hasher& hasher) {
  View view;
  show_loose(world, view);
  for (const HandView& hand : view.hands) hasher.add(hand.pose, hand.fingers, hand.candidate);
  for (const PropView& prop : view.props) hasher.add(prop.id, prop.def, prop.state, prop.pose, prop.velocity);
  for (const GrabView& grab : view.grabs) hasher.add(grab.id, grab.by.id, grab.by.kind);
  for (const Prop& prop : world.loose->props()) {
    hasher.add(from_jolt(prop.body->GetAngularVelocity()), prop.mass, prop.moved_at, prop.credited, prop.swing,
               prop.struck);
  }
}

}  // namespace neonhold
