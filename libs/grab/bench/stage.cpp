#include "stage.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

namespace neonhold::grab::trials {
namespace {

constexpr JPH::uint layer_count = 5;

void start_jolt() {
  if (JPH::Factory::sInstance != nullptr) return;
  JPH::RegisterDefaultAllocator();
  JPH::Factory::sInstance = new JPH::Factory;
  JPH::RegisterTypes();
}

JPH::Ref<JPH::Shape> box_mesh(Vec3 half) {
  JPH::TriangleList triangles;
  const std::array axes{Vec3::sAxisX() * half, Vec3::sAxisY() * half, Vec3::sAxisZ() * half};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (const float sign : {-1.0F, 1.0F}) {
      const Vec3 face = axes[axis] * sign;
      const Vec3 u = axes[(axis + 1) % 3] * sign;
      const Vec3 v = axes[(axis + 2) % 3];
      triangles.emplace_back(face - u - v, face + u - v, face + u + v);
      triangles.emplace_back(face - u - v, face + u + v, face - u + v);
    }
  }
  return JPH::MeshShapeSettings(triangles).Create().Get();
}

JPH::BodyCreationSettings loose_body(const JPH::Shape* shape, const Pose& pose, float mass) {
  JPH::BodyCreationSettings settings(shape, pose.position, pose.rotation, JPH::EMotionType::Dynamic, layer::loose);
  settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
  settings.mMassPropertiesOverride.mMass = mass;
  settings.mFriction = 0.5F;
  return settings;
}

}  // namespace

Quat turn(Vec3 axis, float degrees) { return Quat::sRotation(axis.Normalized(), JPH::DegreesToRadians(degrees)); }

float degrees_between(Quat a, Quat b) {
  const Quat difference = a * b.Conjugated();
  return JPH::RadiansToDegrees(2 * JPH::ATan2(difference.GetXYZ().Length(), std::abs(difference.GetW())));
}

float degrees_between(Vec3 a, Vec3 b) { return JPH::RadiansToDegrees(JPH::ATan2(a.Cross(b).Length(), a.Dot(b))); }

float smooth(float fraction) { return (1 - JPH::Cos(JPH::JPH_PI * JPH::Clamp(fraction, 0.0F, 1.0F))) / 2; }

float Dice::between(float low, float high) {
  state_ = state_ * 6364136223846793005 + 1442695040888963407;
  return low + (high - low) * static_cast<float>(state_ >> 40) * 0x1p-24F;
}

Vec3 Dice::within(float extent) {
  return Vec3{between(-extent, extent), between(-extent, extent), between(-extent, extent)};  // Braces fix the order.
}

struct Stage::World {
  explicit World(int threads) {
    using namespace layer;
    for (JPH::ObjectLayer index = 0; index < layer_count; ++index) {
      broad.MapObjectToBroadPhaseLayer(index, JPH::BroadPhaseLayer(index == scenery ? 0 : 1));
      if (index != scenery) pairs.EnableCollision(index, scenery);
      pairs.EnableCollision(index, loose);
    }
    pairs.EnableCollision(held, held);
    pairs.EnableCollision(held, hand);
    filter.emplace(broad, 2, pairs, layer_count);
    physics.Init(256, 0, 512, 512, broad, *filter, pairs);
    if (threads > 0) {
      jobs = std::make_unique<JPH::JobSystemThreadPool>(256, 4, threads);
    } else {
      jobs = std::make_unique<JPH::JobSystemSingleThreaded>(256);
    }
  }

  JPH::BroadPhaseLayerInterfaceTable broad{layer_count, 2};
  JPH::ObjectLayerPairFilterTable pairs{layer_count};
  std::optional<JPH::ObjectVsBroadPhaseLayerFilterTable> filter;
  JPH::PhysicsSystem physics;
  JPH::TempAllocatorImpl memory{1 << 22};
  std::unique_ptr<JPH::JobSystem> jobs;
  JPH::Ref<JPH::CharacterVirtual> player;
};

Stage::Stage(const Settings& settings, int threads) : dt(settings.tick) {
  start_jolt();
  world_ = std::make_unique<World>(threads);
  hands = std::make_unique<System>(physics(), Layers{layer::hand, layer::held}, settings);
  state.ground = add_wall(Vec3(0, -0.5F, 0), Vec3(400, 1, 400));
  rig = hands->add_rig(state);
  left() = {.pose = {Vec3(-0.25F, 1, -0.2F)}, .tracked = true};
  right() = {.pose = {Vec3(0.25F, 1, -0.2F)}, .tracked = true};
}

Stage::~Stage() = default;

BodyID Stage::add_body(const JPH::BodyCreationSettings& settings) {
  return bodies().CreateAndAddBody(settings, JPH::EActivation::Activate);
}

BodyID Stage::add_wall(Vec3 centre, Vec3 size, bool mesh) {
  const JPH::Ref<JPH::Shape> shape = mesh ? box_mesh(size / 2) : new JPH::BoxShape(size / 2, 0);
  return add_body({shape.GetPtr(), centre, Quat::sIdentity(), JPH::EMotionType::Static, layer::scenery});
}

BodyID Stage::add_box(Vec3 centre, Vec3 size, float mass) {
  return add_body(loose_body(new JPH::BoxShape(size / 2, 0.002F), {centre}, mass));
}

BodyID Stage::add_rod(const Pose& pose, float mass) {
  const auto* shape =
      new JPH::RotatedTranslatedShape(Vec3(0, 0, -0.5F), turn(Vec3::sAxisX(), 90), new JPH::CapsuleShape(0.48F, 0.02F));
  const BodyID rod = add_body(loose_body(shape, pose, mass));
  hands->add(rod, {.points = {{}, {.pose = {Vec3(0, 0, -0.3F)}}}});
  return rod;
}

BodyID Stage::hold_rod(float mass) {
  run(0.05F);
  const BodyID rod = add_rod(tracked(Side::right), mass);
  right().grip = 1;
  run(0.3F);
  return rod;
}

void Stage::add_left_hand() {
  left().pose = right().pose * Pose{Vec3(0, 0, -0.3F)};
  run(0.2F);
  left().grip = 1;
  run(0.3F);
}

void Stage::destroy(BodyID body) {
  if (bodies().IsAdded(body)) bodies().RemoveBody(body);
  bodies().DestroyBody(body);
}

void Stage::embody() {
  JPH::CharacterVirtualSettings settings;
  settings.mShape = new JPH::CapsuleShape(0.5F, 0.4F);
  settings.mShapeOffset = Vec3(0, 0.9F, 0);
  settings.mSupportingVolume = JPH::Plane(Vec3::sAxisY(), -0.4F);
  world_->player = new JPH::CharacterVirtual(&settings, state.pose.position, Quat::sIdentity(), &physics());
}

void Stage::move_player() {
  if (world_->player == nullptr) {
    state.pose.position += state.velocity * dt;
    return;
  }
  const BodyMotion motion = hands->move_body(rig, state, water_level);
  Vec3 velocity = motion.velocity;
  if (motion.kind != BodyMotion::Kind::held) {
    if (!water_level) velocity += physics().GetGravity() * dt;
    if (water_level || !state.ground.IsInvalid()) velocity *= 1 - (water_level ? 1 : 4) * dt;
  }
  JPH::CharacterVirtual& player = *world_->player;
  player.SetPosition(state.pose.position);
  player.SetLinearVelocity(velocity);
  player.Update(dt, Vec3::sZero(), physics().GetDefaultBroadPhaseLayerFilter(layer::player),
                physics().GetDefaultLayerFilter(layer::player), {}, {}, world_->memory);
  const Vec3 moved = (player.GetPosition() - state.pose.position) / dt;  // Being pushed out of a wall gives no speed.
  state.velocity = moved.NormalizedOr(Vec3::sZero()) * std::min(moved.Length(), velocity.Length());
  state.pose.position = player.GetPosition();
  const bool standing = player.GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
  state.ground = standing ? player.GetGroundBodyID() : BodyID();
}

void Stage::update_physics() { physics().Update(dt, 1, &world_->memory, world_->jobs.get()); }

void Stage::tick() {
  hands->track(rig, tracking);
  move_player();
  hands->place(rig, state);
  hands->before_step();
  update_physics();
  hands->after_step();
  for (const Event& event : hands->take_events()) events.push_back(event);
  state.teleported = tracking.recentred = false;
}

void Stage::run(float seconds, const std::function<void(float)>& script, const std::function<void()>& check) {
  for (int count = 1; count <= std::lround(seconds / dt); ++count) {
    if (script) script(static_cast<float>(count) * dt);
    tick();
    if (check) check();
  }
}

void Stage::reach(Side side, Vec3 to, float seconds) {
  const Vec3 from = input(side).pose.position;
  run(seconds, [&](float time) { input(side).pose.position = from + (to - from) * smooth(time / seconds); });
}

Pose Stage::pose(BodyID body) const { return {bodies().GetPosition(body), bodies().GetRotation(body)}; }

std::vector<Event> Stage::events_of(Event::Kind kind) const {
  std::vector<Event> result = events;
  std::erase_if(result, [&](const Event& event) { return event.kind != kind; });
  return result;
}

JPH::PhysicsSystem& Stage::physics() const { return world_->physics; }
JPH::BodyInterface& Stage::bodies() const { return physics().GetBodyInterface(); }
std::size_t Stage::joint_count() const { return physics().GetConstraints().size(); }
std::size_t Stage::body_count() const { return physics().GetNumBodies(); }

}  // namespace neonhold::grab::trials
