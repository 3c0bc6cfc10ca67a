#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "content/model.hpp"
#include "content/palette.hpp"

namespace neonhold {

class ContentSources;

/// The .glb and .gltf files among the models, by name, but for those that a higher folder replaces.
std::map<std::string, std::filesystem::path> find_gltf_models(const ContentSources& sources);

/// Adds an entry to the palette for each colour of the file's own. Throws UserError.
Model import_gltf(const std::filesystem::path& file, Catalog<Material>& palette);

}  // namespace neonhold
