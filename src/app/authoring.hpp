#pragma once

#include "app/options.hpp"

namespace neonhold {

struct NewOptions {
  std::string folder;
};

/// `neonhold new`: copies the starter into a folder that is missing or has none of its files.
int run_new(const NewOptions& options, const ContentFolders& folders);

struct ReferenceOptions {};

/// `neonhold reference`: prints every key that the content's readers declare, as Markdown.
int run_reference(const ReferenceOptions& options, const ContentFolders& folders);

}  // namespace neonhold
