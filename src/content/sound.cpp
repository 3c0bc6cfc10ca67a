#include "content/sound.hpp"

#include "content/sources.hpp"

namespace neonhold {

void load_sounds(const ContentSources& sources, Catalog<SoundDef>& sounds, MusicDef& /*music*/) {
  sources.list("sounds", sounds);
}

}  // namespace neonhold
