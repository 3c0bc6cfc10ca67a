#pragma once

#include <filesystem>

#include "inspect/findings.hpp"

namespace neonhold::inspect {

/// Writes a PNG of the arena from above, north up, with its findings numbered from 1. Throws UserError.
void draw_map(const Site& site, const Findings& findings, const std::filesystem::path& file);

}  // namespace neonhold::inspect
