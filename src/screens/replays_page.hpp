#pragma once

#include <functional>
#include <memory>

#include "replay/library.hpp"
#include "screens/page.hpp"

namespace neonhold {

/// Such as "BASTION  ·  FIRST LIGHT  ·  VR".
std::string title_of(const ReplayHeader& header);

/// The recordings, newest first, each to watch or to keep.
std::unique_ptr<Page> replays_page(Pages& pages, Library library,
                                   std::function<void(const std::filesystem::path&)> watch);

}  // namespace neonhold
