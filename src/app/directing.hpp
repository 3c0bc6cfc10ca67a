#pragma once

#include "app/feature.hpp"

namespace neonhold {

/// Joins the director panel to the pointer and to the run.
std::unique_ptr<Feature> make_directing(Shell& shell);

}  // namespace neonhold
