#pragma once

#include <string>

#include "view/view.hpp"

namespace neonhold {
struct Content;
}

namespace neonhold::replay {

/// Makes a View that was read from a file keep all that view.hpp promises, in today's content, and gives it its mode.
void mend(View& view, const std::string& mode, ArenaId arena, const Content& content);

}  // namespace neonhold::replay
