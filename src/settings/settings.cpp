#include "settings/settings.hpp"

namespace neonhold {

std::string_view name_of(Quality quality) { return kQualityNames.at(static_cast<std::size_t>(quality)); }

}  // namespace neonhold
