#include "aim.hpp"
#include "candidates.hpp"
#include "step.hpp"
#include "sweep.hpp"

namespace neonhold::grab {
namespace {

constexpr float full_pulse_speed = 6;                        // m/s of impact.
constexpr Fingers cupped{0.4F, 0.45F, 0.45F, 0.45F, 0.45F};  // On a surface with no grab point.

/// Every driven body, lightest first, so that a hand gives way to a sword and a sword to a hammer.
std::vector<Mover> find_movers(State& state) {
  std::vector<Mover> movers;
  std::vector<BodyID> intangible;
  const auto add = [&](Body* body, const Driven& driven) {
    movers.push_back({body, driven.start * Pose{body->GetShape()->GetCenterOfMass()}, driven.intent, {}});
  };
  for (const auto& [id, rig] : state.rigs) {
    for (const Hand& hand : rig.hands) {
      if (!hand.body->IsInBroadPhase()) continue;
      add(hand.body, hand.driven);
      for (const Overlap& overlap : hand.overlaps) movers.back().ignored.push_back(overlap.body);
      if (hand.body->IsSensor()) intangible.push_back(hand.body->GetID());
    }
  }
  for (const Link& link : state.links) {
    Body* body = state.scene.find_present(link.body);
    if (link.kind == Link::Kind::stows) intangible.push_back(link.body);
    if (body != nullptr && state.holders(link.body).first == &link) add(body, state.items.at(link.body).driven);
  }
  for (Mover& mover : movers) mover.ignored.insert(mover.ignored.end(), intangible.begin(), intangible.end());
  std::ranges::stable_sort(movers, {}, [](const Mover& mover) { return mass_of(*mover.body); });
  return movers;
}

void report(State& state, Event::Kind kind, const Hand& hand, BodyID body, const Touch& touch) {
  const Vec3 velocity = touch.velocity - state.rigs.at(hand.id.rig).state.velocity;
  const float impact = std::max(-touch.velocity.Dot(touch.surface.normal), 0.0F);
  state.events.push_back({kind,
                          hand.id,
                          body,
                          {saturate(0.1F + impact / full_pulse_speed), 0.05F},
                          {touch.other->GetID(), touch.surface.part, touch.surface.point, touch.surface.normal,
                           velocity, hand.tracker.travel, hand.tracker.swing}});
}

/// Remembers what the body touches, and returns the touches that are new blows.
std::vector<Touch> blows_among(std::vector<Touch> touches, Driven& driven) {
  const std::vector<BodyID> before = std::move(driven.touching);
  driven.touching.clear();
  for (const Touch& touch : touches) driven.touching.push_back(touch.other->GetID());
  std::erase_if(touches, [&](const Touch& touch) {
    return driven.quiet_for > 0 || std::ranges::find(before, touch.other->GetID()) != before.end();
  });
  return touches;
}

void note_hits(State& state, BodyID id, const std::vector<Touch>& touches) {
  const Holders holders = state.holders(id);
  for (const Touch& touch : blows_among(touches, state.items.at(id).driven)) {
    for (const Link* link : {holders.first, holders.second}) {
      if (link != nullptr) report(state, Event::Kind::hit, state.hand(link->hand()), id, touch);
    }
  }
}

void note_touches(State& state, Hand& hand, const std::vector<Touch>& touches) {
  float deepest = state.settings.body.push_depth;
  for (const Touch& touch : touches) {
    const float depth = (hand.body->GetPosition() - hand.driven.target.position).Dot(touch.surface.normal);
    if (touch.other->IsSensor() || !state.is_fixed(*touch.other) || depth <= deepest) continue;
    deepest = depth;
    hand.press = {touch.other->GetID(), touch.surface.normal};
  }
  for (const Touch& touch : blows_among(touches, hand.driven)) {
    report(state, Event::Kind::touch, hand, hand.body->GetID(), touch);
  }
}

void sweep_all(State& state) {
  const std::vector<Mover> movers = find_movers(state);
  for (std::size_t index = 0; index < movers.size(); ++index) {
    const std::vector<Touch> touches = sweep(state.scene, movers, index, state.settings.tick);
    const Body* body = movers[index].body;
    if (state.holders(body->GetID()).first != nullptr) note_hits(state, body->GetID(), touches);
    for (auto& [id, rig] : state.rigs) {
      for (Hand& hand : rig.hands) {
        if (hand.body == body) note_touches(state, hand, touches);
      }
    }
  }
}

void pose_hand(State& state, Hand& hand, const Link* link) {
  const Body* held = link == nullptr ? nullptr : state.scene.find_present(link->body);
  if (hand.body->IsInBroadPhase()) hand.pose = pose_of(*hand.body);
  if (held == nullptr || (link->kind == Link::Kind::fetches && link->glide > 0)) return;
  const Pose grip = pose_of(*held) * grip_of(state, *link);
  hand.pose = link->glide > 0 ? blend(grip, hand.pose, ease(link->glide / state.settings.grab.glide)) : grip;
}

Fingers wanted_fingers(const State& state, const Tracker& tracker, const Link* link) {
  if (link == nullptr) {
    return {std::max(tracker.grip, tracker.trigger / 2), tracker.trigger, tracker.grip, tracker.grip, tracker.grip};
  }
  const Grabbable& grabbable = state.items.at(link->body).grabbable;
  Fingers fingers = link->point ? grabbable.points[*link->point].fingers : cupped;
  if (grabbable.kind == Grabbable::Kind::gun) fingers[1] += (1 - fingers[1]) * tracker.trigger;
  return fingers;
}

void curl_fingers(const State& state, Hand& hand, const Link* link) {
  const Fingers wanted = wanted_fingers(state, hand.tracker, link);
  const float step = state.settings.hand.finger_speed * state.settings.tick;
  for (std::size_t finger = 0; finger < wanted.size(); ++finger) {
    hand.fingers[finger] = std::clamp(wanted[finger], hand.fingers[finger] - step, hand.fingers[finger] + step);
  }
}

void look_for_candidate(State& state, Hand& hand, const Link* link) {
  const BodyID before = hand.candidate ? hand.candidate->body : BodyID();
  hand.candidate = link == nullptr && hand.tracker.live ? find_candidate(state, hand) : std::nullopt;
  if (hand.candidate && hand.candidate->body != before) {
    state.events.push_back({Event::Kind::hover, hand.id, hand.candidate->body, {0.1F, 0.01F}, {}});
  }
}

}  // namespace

void finish_step(State& state) {
  for (auto& [id, rig] : state.rigs) {
    for (Hand& hand : rig.hands) hand.press.reset();
  }
  sweep_all(state);
  for (Link& link : state.links) {
    link.glide -= state.settings.tick;
    if (link.glide < state.settings.tick / 2) link.glide = 0;
  }
  for (auto& [id, rig] : state.rigs) {
    if (rig.frozen) continue;
    rig.displaced = false;
    for (Hand& hand : rig.hands) {
      const Link* link = state.link_of(hand.id);
      pose_hand(state, hand, link);
      curl_fingers(state, hand, link);
      look_for_candidate(state, hand, link);
      // A rig that is not tracked in the next tick stays still.
      hand.tracker.twist = {};
      hand.tracker.jumped = hand.tracker.spun = false;
    }
  }
}

}  // namespace neonhold::grab
