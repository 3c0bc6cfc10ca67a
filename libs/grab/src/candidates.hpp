#pragma once

#include "state.hpp"

namespace neonhold::grab {

/// The free point for this hand that is best by distance and angle, if the body has one.
std::optional<Candidate> best_point(State& state, const Hand& hand, const Body& body);
/// What the hand would take now: the best thing within reach, or else the best along its cone.
std::optional<Candidate> find_candidate(State& state, const Hand& hand);

/// The first of its points that suits the hand and, unless `even_taken`, has no hand on it.
std::optional<std::size_t> first_point(State& state, const Hand& hand, const Body& body, bool even_taken);
/// How the hand would take this body, however far off or aside it is.
std::optional<Candidate> candidate_on(State& state, const Hand& hand, const Body& body);

}  // namespace neonhold::grab
