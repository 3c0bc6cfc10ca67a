#include "body.hpp"

#include "grabs.hpp"

#include <utility>

namespace neonhold::grab {
namespace {

using Kind = BodyMotion::Kind;

constexpr float floor_like = 0.7F;     // The least upward part of the normal of a surface that can be leant on.
constexpr float deliberate = 0.15F;    // m/s. A slower hand is resting, not pushing.
constexpr float most_owed = 0.5F;      // m that a blocked climber is let fall behind their hands.
constexpr float repay_speed = 2;       // m/s at which that is made up.
constexpr float ledge_search = 0.45F;  // m above and below a hand in which a ledge counts as under it.
constexpr float ledge_clearance = 0.03F;
constexpr float pull_up_seconds = 1.5F;

Vec3 stroke_of(const Hand& hand, const RigState& body) { return body.pose.rotation * hand.tracker.twist.linear; }

/// The mean of what several hands ask, in which the hand that moves counts most. So one hand may rest on its hold while
/// the other pulls, and the lead passes between them with no jerk.
class Pull {
 public:
  void add(Vec3 stroke, Vec3 surface_velocity) {
    const float weight = stroke.LengthSq() + 1e-6F;
    sum_ += (surface_velocity - stroke) * weight;
    weight_ += weight;
  }
  [[nodiscard]] std::optional<Vec3> velocity() const {
    return weight_ > 0 ? std::optional(sum_ / weight_) : std::nullopt;
  }

 private:
  Vec3 sum_ = Vec3::sZero();
  float weight_ = 0;
};

const Body* hold_of(State& state, const Hand& hand) {
  const Link* link = state.link_of(hand.id);
  return link != nullptr && link->kind == Link::Kind::climbs ? state.scene.find_present(link->body) : nullptr;
}

const Body* support_of(const State& state, const Hand& hand) {
  return hand.press && hand.press->normal.GetY() > floor_like ? state.scene.find_present(hand.press->body) : nullptr;
}

bool has_standing_room(const State& state, Vec3 feet) {
  const BodySettings& settings = state.settings.body;

  const float slope_allowance = settings.radius / 2;
  return state.scene.fits(*state.capsule, {feet + Vec3(0, settings.height / 2 + slope_allowance, 0)});
}

/// Where to stand on the ledge that the hand is at, if it is low enough to get onto and has room.
std::optional<Vec3> find_ledge(const State& state, const Hand& hand, const RigState& body) {
  const BodySettings& settings = state.settings.body;
  const Vec3 onward = direction(level(hand.pose.position - body.pose.position));
  const Vec3 span(0, ledge_search, 0);
  for (const float inset : {1.0F, 0.3F}) {  // The second is for the top of a thin wall.
    const Vec3 probe = hand.pose.position + onward * (settings.radius * inset);
    const std::optional<Surface> top = state.scene.cast(probe + span, probe - span);
    if (!top || top->gap <= 0 || top->normal.GetY() < floor_like) continue;
    const float rise = top->point.GetY() - body.pose.position.GetY();
    if (rise > 0 && rise <= settings.ledge_height && has_standing_room(state, top->point)) return top->point;
  }
  return std::nullopt;
}

void start_pull_up(State& state, Rig& rig, const RigState& body) {
  if (rig.climb.ledge || !body.ground.IsInvalid()) return;
  for (const Hand& hand : rig.hands) {
    const bool bears_weight = hold_of(state, hand) != nullptr || support_of(state, hand) != nullptr;
    if (!rig.climb.ledge && bears_weight && stroke_of(hand, body).GetY() < -deliberate) {
      rig.climb.ledge = find_ledge(state, hand, body);
    }
  }
  if (!rig.climb.ledge) return;
  rig.climb.ledge_for = pull_up_seconds;
  for (const Hand& hand : rig.hands) {
    if (hold_of(state, hand) != nullptr) release(state, hand.id);
  }
}

/// Up beside the ledge, then across it. Real arms are too short to lift the feet that far.
Vec3 pull_up(const State& state, Climb& climb, const RigState& body) {
  const float tick = state.settings.tick;
  const Vec3 way = *climb.ledge + Vec3(0, ledge_clearance, 0) - body.pose.position;
  climb.ledge_for -= tick;
  if (level(way).Length() < 0.02F && way.GetY() < ledge_clearance) climb.ledge_for = 0;
  if (climb.ledge_for <= 0) {
    climb.ledge.reset();
    return Vec3::sZero();
  }
  const float across = saturate(1 - way.GetY() / state.settings.body.radius);  // The capsule's foot is round.
  return limited((Vec3(0, way.GetY(), 0) + level(way) * across) / tick, state.settings.body.ledge_speed);
}

std::optional<Vec3> climb(State& state, Rig& rig, const RigState& body) {
  Pull pull;
  Pull turn;
  for (const Hand& hand : rig.hands) {
    const Body* hold = hold_of(state, hand);
    if (hold == nullptr) continue;
    pull.add(stroke_of(hand, body), hold->GetPointVelocity(hand.pose.position));
    const Vec3 reach = hand.tracker.pose.position;
    turn.add(Vec3::sZero(), rig.state.pose.rotation * reach - body.pose.rotation * reach);
  }
  const std::optional<Vec3> goal = std::exchange(rig.climb.goal, std::nullopt);
  if (!pull.velocity()) return std::nullopt;
  // A turn swings the body round the hands, and what a wall kept it from is made up once it is clear.
  const Vec3 owed = limited(goal.value_or(body.pose.position) - body.pose.position + *turn.velocity(), most_owed);
  const float tick = state.settings.tick;
  rig.climb.goal = body.pose.position + owed + *pull.velocity() * tick;
  return limited(*pull.velocity() + limited(owed / tick, repay_speed), state.settings.body.max_speed);
}

/// Open hands on a table or ledge bear the body and steer it, but cannot pull it down.
std::optional<Vec3> lean(const State& state, const Rig& rig, const RigState& body) {
  Pull pull;
  for (const Hand& hand : rig.hands) {
    const Body* support = support_of(state, hand);
    if (support != nullptr) pull.add(stroke_of(hand, body), support->GetPointVelocity(hand.pose.position));
  }
  if (!pull.velocity()) return std::nullopt;
  const Vec3 velocity = limited(*pull.velocity(), state.settings.body.max_speed);
  if (!body.ground.IsInvalid() && velocity.GetY() < deliberate) return std::nullopt;
  const float falling = (body.velocity + state.scene.gravity() * state.settings.tick).GetY();
  return falling > velocity.GetY() + deliberate ? std::nullopt : std::optional(velocity);
}

/// The body leaves a wall as fast as the hand moves into it. Merely walking a hand into a wall does nothing.
Vec3 push_off(const State& state, const Hand& hand, const RigState& body, Vec3 velocity) {
  if (!hand.press) return velocity;
  const Vec3 normal = hand.press->normal;
  const float speed = std::min(-stroke_of(hand, body).Dot(normal), state.settings.body.max_speed);
  return speed < deliberate ? velocity : velocity + normal * std::max(speed - velocity.Dot(normal), 0.0F);
}

/// A hand's drag. It bites most with the palm flat to the stroke, and least when it slices forward for the next one.
Vec3 swim(const State& state, const Hand& hand, const RigState& body, Vec3 velocity) {
  const Vec3 stroke = limited(hand.tracker.twist.linear, state.settings.body.max_speed);
  if (stroke.Length() < deliberate) return velocity;
  const float flat = JPH::Square(direction(stroke).Dot(hand.tracker.pose.rotation.RotateAxisX()));
  const float bite = flat + (1 - flat) * (0.3F + 0.2F * direction(stroke).GetZ());
  const Vec3 thrust = body.pose.rotation * stroke * (-stroke.Length() * bite * state.settings.body.stroke);
  return limited(velocity + thrust * state.settings.tick, std::max(velocity.Length(), state.settings.body.max_speed));
}

}  // namespace

BodyMotion move_body(State& state, Rig& rig, const RigState& body, std::optional<float> water_level) {
  const std::optional<Vec3> fling = std::exchange(rig.climb.fling, std::nullopt);
  start_pull_up(state, rig, body);
  const std::optional<Vec3> climbing = climb(state, rig, body);
  if (climbing) rig.climb.ledge.reset();
  if (climbing) return {Kind::held, *climbing};
  if (rig.climb.ledge) return {Kind::held, pull_up(state, rig.climb, body)};
  if (fling) return {Kind::pushed, *fling};
  if (const std::optional<Vec3> leaning = lean(state, rig, body)) return {Kind::held, *leaning};
  Vec3 velocity = body.velocity;
  for (const Hand& hand : rig.hands) {
    velocity = push_off(state, hand, body, velocity);
    if (water_level && hand.pose.position.GetY() < *water_level) velocity = swim(state, hand, body, velocity);
  }
  return {velocity == body.velocity ? Kind::free : Kind::pushed, velocity};
}

}  // namespace neonhold::grab
