#pragma once

#include <optional>

#include "app/options.hpp"

namespace neonhold {

enum class BenchPart : std::uint8_t { tick, crowd, memory, frame, headset };

struct BenchOptions {
  bool json = false;
  std::optional<BenchPart> only;
};

int run_bench(const BenchOptions& options, const ContentFolders& folders);

}  // namespace neonhold
