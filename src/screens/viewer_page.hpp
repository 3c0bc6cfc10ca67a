#pragma once

#include <memory>

#include "screens/page.hpp"
#include "screens/transport.hpp"

namespace neonhold {

/// The controls over a replay. They go when nothing has been touched for a while.
std::unique_ptr<Page> viewer_page(Pages& pages, std::shared_ptr<Transport> transport);

}  // namespace neonhold
