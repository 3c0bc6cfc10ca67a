#pragma once

#include "state.hpp"

namespace neonhold::grab {

/// The free point for this hand that is best by distance and angle, if the body has one.
std::optional<Candidate> best_point(State& state, const Hand& hand, const Body& body);
/// What the hand would take now: the best thing within reach, or else the best along its cone.
std::optional<Candidate> find_candidate(State& state, const Hand& hand);

}  // namespace neonhold::grab
