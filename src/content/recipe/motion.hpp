#pragma once

#include <cstdint>

#include "content/fields.hpp"
#include "content/model.hpp"

namespace neonhold::recipe {

/// Reads a recipe's `part`, `marker` and `animation` lists.
void read_motion(Fields& fields, Model& model);

/// The part that `key` names, or the root if it is absent.
std::uint16_t read_part(Fields& fields, std::string_view key, const Model& model);

}  // namespace neonhold::recipe
