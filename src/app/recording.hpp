#pragma once

#include "app/feature.hpp"

namespace neonhold {

/// Gives a ranked run its seed, records every run, and offers the recordings to watch.
std::unique_ptr<Feature> make_recording(Shell& shell);

}  // namespace neonhold
