#pragma once

#include "content/content.hpp"
#include "view/view.hpp"

namespace neonhold {

Score score_of(const Stats& stats, const ModeDef& mode, const Content& content);

}  // namespace neonhold
