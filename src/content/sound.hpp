#pragma once

#include "content/catalog.hpp"

namespace neonhold {

class ContentSources;

struct SoundDef {};

struct MusicDef {};

void load_sounds(const ContentSources& sources, Catalog<SoundDef>& sounds, MusicDef& music);

}  // namespace neonhold
