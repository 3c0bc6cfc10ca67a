#include "audio/audio.hpp"

namespace neonhold {

struct Audio::Engine {};

Audio::Audio(const Content& /*content*/, AudioOutput /*output*/, Hearing /*hearing*/) {}
Audio::~Audio() = default;
void Audio::observe(const View& /*view*/, const Pose& /*listener*/) {}
void Audio::set_paused(bool /*paused*/) {}
void Audio::reset() {}
void Audio::click() {}
void Audio::set_volumes(const Volumes& /*volumes*/) {}
void Audio::set_hearing(Hearing /*hearing*/) {}
void Audio::render(std::size_t frames, std::vector<float>& samples) { samples.resize(samples.size() + 2 * frames); }

}  // namespace neonhold
