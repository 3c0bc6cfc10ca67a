#pragma once

#include <string_view>

#include "content/fields.hpp"
#include "content/model.hpp"

namespace neonhold::recipe {

/// Which of "box", "group", "place" and the rest a shape's table is.
std::string_view read_kind(const Fields& fields);

/// Builds a shape of any kind but "group" and "place", where it stands before it is moved, in kInherited.
Model read_primitive(Fields& fields, std::string_view kind, float crease);

}  // namespace neonhold::recipe
