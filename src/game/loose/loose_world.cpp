#include "game/loose/loose_world.hpp"

#include "game/combat/weapons.hpp"
#include "game/foes/foe.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kOtherBodies = 256;  // Hands, trunks, fixtures, and weapons in holsters and racks.
constexpr float kLoudStrike = 2;           // m/s into a surface at which a held thing throws sparks.

grab::Settings settings_for(const BodyDef& body) {
  return {.tick = kTickSeconds, .body = {.radius = body.radius, .height = body.height}};
}

void note_grab(World& world, const grab::Event& event) {
  LooseWorld& loose = *world.loose;
  Prop* prop = loose.prop_of(event.body);
  if (prop == nullptr || prop->mass >= grab::GrabSettings().fixed_mass) return;
  prop->credited = true;
  if (prop->pin != nullptr) loose.dynamics.unpin(*std::exchange(prop->pin, nullptr));
}

void note_hit(World& world, const grab::Event& event) {
  LooseWorld& loose = *world.loose;
  const Prop* prop = loose.prop_of(event.body);
  if (prop == nullptr) return;
  const grab::Contact& contact = event.contact;
  Rig& rig = world.rigs[loose.holder_of(event.by).id - kPlayerEntity];
  if (is_part_of_foe(loose, contact.other)) return strike_foe(world, rig, *prop, contact);
  if (-contact.velocity.Dot(contact.normal) < kLoudStrike) return;
  world.emit({.kind = EventKind::impact,
              .at = from_jolt(contact.point),
              .direction = from_jolt(contact.normal),
              .cause = cause_of(world.content, *prop)});
  if (rig.screen && loose.prop_of(contact.other) == nullptr) rig.screen->bounce(world.tick);
}

/// Hands that the mouse moves brush against things all the time, so only their blows and shots are felt.
void note_pulse(World& world, const grab::Event& event) {
  if (event.pulse.strength == 0) return;
  const Holder hand = world.loose->holder_of(event.by);
  const Rig& rig = world.rigs[hand.id - kPlayerEntity];
  const bool blow = event.kind == grab::Event::Kind::hit && rig.screen && rig.screen->move == ScreenHands::Move::cut;
  if (rig.screen && !blow && event.kind != grab::Event::Kind::recoil) return;
  world.emit({.kind = EventKind::pulse, .amount = event.pulse.strength, .by = hand, .seconds = event.pulse.seconds});
}

void show_grabs(const World& world, std::vector<GrabView>& grabs) {
  LooseWorld& loose = *world.loose;
  for (const grab::Grab& grab : loose.grabbers.grabs())
    grabs.push_back({loose.id_of(grab.body), loose.holder_of(grab.by)});
  for (const Rig& rig : world.rigs) {
    if (rig.screen && rig.screen->hold) grabs.push_back({rig.screen->hold->box, {rig.id, Holder::Kind::left}});
  }
}

PropState state_of(const Prop& prop, EntityId id, const std::vector<GrabView>& grabs) {
  if (prop.pin != nullptr) return PropState::idle;
  return std::ranges::contains(grabs, id, &GrabView::id) ? PropState::held : PropState::loose;
}

}  // namespace

LooseWorld::LooseWorld(World& world)
    : dynamics(world.level.scenery, kMaxProps + kBodiesOfFoes + kOtherBodies + world.level.boxes.size()),
      grabbers(dynamics.system(), {layer::kHand, layer::kHeld}, settings_for(world.rigs.front().def->body)),
      shapes(world.content.props.size()) {
  // Such a box collides as part of the scenery. Its ghost is what hands take hold of.
  for (const Box& box : world.level.boxes) {
    if (box.kind != BoxKind::climbable) continue;
    JPH::Body& body = dynamics.add_fixed(*make_box(box.size), box.pose, layer::kGhost);
    registry.emplace<Handhold>(create(world, &body), box);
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
  for (const auto [entity, holster] : registry.view<const Holster>().each()) {
    if (holster.grabber == std::get<grab::SocketId>(grabber)) return {holster.shown.id, Holder::Kind::socket};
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
    note_pulse(world, event);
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
  knock_foes(world);
  strike_enemies(world);
  update_props(world);
  rest_weapons(world);
}

void show_hands(const World& world, const Rig& rig, std::vector<HandView>& hands) {
  hands.clear();
  if (rig.holds_props()) hands.append_range(world.loose->presence_of(rig).shown);
}

void show_loose(const World& world, View& view) {
  view.holsters.clear();
  view.props.clear();
  view.grabs.clear();
  if (!world.loose) return;
  LooseWorld& loose = *world.loose;
  show_grabs(world, view.grabs);
  for (const Holster& holster : loose.registry.storage<Holster>()) view.holsters.push_back(holster.shown);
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
  for (const Presence& presence : world.loose->presences) {
    for (const HandView& hand : presence.shown) hasher.add(hand.pose, hand.fingers, hand.candidate);
  }
  for (const PropView& prop : view.props) hasher.add(prop.id, prop.def, prop.state, prop.pose, prop.velocity);
  for (const GrabView& grab : view.grabs) hasher.add(grab.id, grab.by.id, grab.by.kind);
  for (const Prop& prop : world.loose->props()) {
    hasher.add(from_jolt(prop.body->GetAngularVelocity()), prop.mass, prop.moved_at, prop.credited, prop.swing,
               prop.struck);
    if (prop.weapon) hash_weapon(*prop.weapon, hasher);
  }
}

}  // namespace neonhold
