#include "candidates.hpp"

#include "aim.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

namespace neonhold::grab {
namespace {

constexpr float hold_cost = 0.15F;  // m. A thing on a climbable shelf wins over the shelf.
constexpr float far_cost = 0.002F;  // Radians for each m: of two things in line, the nearer wins.

void keep_better(std::optional<Candidate>& best, const std::optional<Candidate>& other) {
  if (other && (!best || other->cost < best->cost)) best = other;
}

bool is_taken(const State& state, const Body& body, std::size_t point) {
  return std::ranges::any_of(state.links, [&](const Link& link) {
    return link.body == body.GetID() && link.point == point && link.kind != Link::Kind::stows;
  });
}

/// Holds a thing with no points by a place on its surface, with the hand turned as it is now.
Candidate by_surface(const Hand& hand, const Body& body, Vec3 palm) {
  return {.body = body.GetID(), .grip = pose_of(body).inverse() * Pose{palm, hand.pose.rotation}};
}

std::optional<Candidate> near_candidate(State& state, const Hand& hand, const Body& body, const Item& item) {
  const float reach = state.settings.grab.reach;
  const float radius = state.settings.hand.radius;
  const Vec3 palm = hand.pose.position;
  if (body.GetWorldSpaceBounds().GetSqDistanceTo(palm) > reach * reach) return std::nullopt;
  const auto surface =
      nearest(*hand.body->GetShape(), hand.pose, *body.GetShape(), centre_of(body), std::max(reach - radius, 0.0F));
  if (!surface) return std::nullopt;
  if (surface->gap > 0 && !state.scene.in_sight(palm, surface->point + surface->normal * 0.005F, body.GetID())) {
    return std::nullopt;
  }
  if (!item.grabbable.points.empty()) return best_point(state, hand, body);
  Candidate candidate = by_surface(hand, body, palm - surface->normal * std::max(surface->gap, 0.0F));
  candidate.cost = std::max(surface->gap + radius, 0.0F) + (state.is_fixed(body) ? hold_cost : 0);
  return candidate;
}

bool can_pull(State& state, const Body& body) {
  if (state.is_fixed(body)) return false;
  if (body.GetMotionProperties()->GetInverseMassUnchecked() * state.settings.grab.far_mass < 1) return false;
  const Link* link = state.first_link_to(body.GetID());
  return link == nullptr || (link->kind == Link::Kind::stows && !state.sockets.at(std::get<SocketId>(link->by)).rig);
}

/// Where the ray from `from` meets the body, within `span`.
std::optional<Vec3> strike(const Body& body, Vec3 from, Vec3 span) {
  JPH::RayCastResult hit;
  if (!body.GetTransformedShape().CastRay(JPH::RRayCast{from, span}, hit)) return std::nullopt;
  return from + span * hit.mFraction;
}

std::optional<Candidate> far_candidate(State& state, const Hand& hand, const Body& body, const Item& item) {
  const GrabSettings& settings = state.settings.grab;
  const Vec3 palm = hand.pose.position;
  if (body.GetWorldSpaceBounds().GetSqDistanceTo(palm) >= JPH::Square(settings.far_reach)) return std::nullopt;
  if (!can_pull(state, body)) return std::nullopt;
  const Vec3 forward = hand.pose.rotation * -Vec3::sAxisZ();
  std::optional<Candidate> best;
  const auto consider = [&](Vec3 spot) {
    const Vec3 way = spot - palm;
    const float angle = JPH::ATan2(way.Cross(forward).Length(), way.Dot(forward));
    if (angle > JPH::DegreesToRadians(settings.far_cone) || way.Length() > settings.far_reach) return;
    const float cost = angle + way.Length() * far_cost;
    if ((best && best->cost <= cost) || !state.scene.in_sight(palm, spot)) return;
    const Vec3 surface = strike(body, palm, way * 1.01F).value_or(spot);
    best = item.grabbable.points.empty() ? by_surface(hand, body, surface - direction(way) * state.settings.hand.radius)
                                         : best_point(state, hand, body);
    if (!best) return;
    best->far = true;
    best->cost = cost;
  };
  if (const std::optional<Vec3> spot = strike(body, palm, forward * settings.far_reach)) consider(*spot);
  consider(body.GetCenterOfMassPosition());
  for (const GrabPoint& point : item.grabbable.points) consider(pose_of(body) * point.pose.position);
  return best;
}

}  // namespace

std::optional<Candidate> best_point(State& state, const Hand& hand, const Body& body) {
  const Grabbable& grabbable = state.items.at(body.GetID()).grabbable;
  const Pose palm = pose_of(body).inverse() * hand.pose;
  std::optional<Candidate> best;
  for (std::size_t index = 0; index < grabbable.points.size(); ++index) {
    const GrabPoint& point = grabbable.points[index];
    if (point.side.value_or(hand.id.side) != hand.id.side) continue;
    if (point.handle.IsNearZero() && is_taken(state, body, index)) continue;
    const float along = fraction_along(palm.position - point.pose.position, point.handle);
    const Twist error = twist_between(palm, grip_at(state.rigs.at(hand.id.rig), grabbable, index, along), 1);
    const float cost = error.linear.Length() + error.angular.Length() / JPH::JPH_PI * state.settings.grab.angle_cost;
    keep_better(best, Candidate{.body = body.GetID(), .point = index, .along = along, .cost = cost});
  }
  return best;
}

std::optional<std::size_t> first_point(State& state, const Hand& hand, const Body& body, bool even_taken) {
  const std::vector<GrabPoint>& points = state.items.at(body.GetID()).grabbable.points;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const bool suits = points[index].side.value_or(hand.id.side) == hand.id.side;
    if (suits && (even_taken || !is_taken(state, body, index))) return index;
  }
  return std::nullopt;
}

std::optional<Candidate> candidate_on(State& state, const Hand& hand, const Body& body) {
  if (state.holders(body.GetID()).second != nullptr) return std::nullopt;
  const Vec3 palm = hand.pose.position;
  const Vec3 way = body.GetCenterOfMassPosition() - palm;
  const Vec3 surface = strike(body, palm, way).value_or(palm + way);
  Candidate candidate = by_surface(hand, body, surface - direction(way) * state.settings.hand.radius);
  candidate.far = distance(palm, surface) > state.settings.hand.lost_distance;
  candidate.point = first_point(state, hand, body, false);
  if (!candidate.point && !state.items.at(body.GetID()).grabbable.points.empty()) return std::nullopt;
  return candidate;
}

std::optional<Candidate> find_candidate(State& state, const Hand& hand) {
  std::optional<Candidate> near;
  std::optional<Candidate> far;
  for (const auto& [id, item] : state.items) {
    const Body* body = state.scene.find_present(id);
    if (body == nullptr || state.holders(id).second != nullptr) continue;
    if (const Link* link = state.first_link_to(id);
        link != nullptr && link->kind == Link::Kind::stows && state.is_frozen(*link))
      continue;
    if (id == state.rigs.at(hand.id.rig).state.ground && !state.is_fixed(*body)) continue;
    keep_better(near, near_candidate(state, hand, *body, item));
    if (!near) keep_better(far, far_candidate(state, hand, *body, item));
  }
  return near ? near : far;
}

}  // namespace neonhold::grab
