#pragma once

#include "app/feature.hpp"

namespace neonhold {

/// The tutorials, and the hints in other runs.
std::unique_ptr<Feature> make_teaching(Shell& shell);

}  // namespace neonhold
