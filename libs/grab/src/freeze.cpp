#include "freeze.hpp"

#include "grabs.hpp"

namespace neonhold::grab {
namespace {

bool is_shared(State& state, const Link& link) {
  const Holders holders = state.holders(link.body);
  return holders.second != nullptr && holders.first->hand().rig != holders.second->hand().rig;
}

void take_out(const State& state, BodyID body) {
  if (state.scene.find_present(body) != nullptr) state.scene.bodies().RemoveBody(body);
}

void freeze_hand(State& state, Hand& hand) {
  const Link* link = state.link_of(hand.id);
  if (link != nullptr && link->carries()) {
    is_shared(state, *link) ? release(state, hand.id) : take_out(state, link->body);
  }
  take_out(state, hand.body->GetID());
  hand.candidate.reset();
}

void thaw_hand(State& state, Hand& hand) {
  hand.thawed = true;
  hand.tracker.live = hand.tracker.seen = false;  // So its next pose is believed, and is a jump.
  const Link* link = state.link_of(hand.id);
  if (link == nullptr || !link->carries()) return;
  put_back(state, link->body);
  state.items.at(link->body).driven.displaced = true;
}

}  // namespace

void freeze(State& state, Rig& rig, bool frozen) {
  if (rig.frozen == frozen) return;
  for (Hand& hand : rig.hands) (frozen ? freeze_hand : thaw_hand)(state, hand);
  rig.frozen = frozen;
}

}  // namespace neonhold::grab
