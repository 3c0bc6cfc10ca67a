#include "audio/note.hpp"

namespace neonhold::audio {

Note::Note(const SoundDef& sound, const Expression& expression, std::uint64_t seed, float delay)
    : expression_(expression), time_(-delay) {
  for (const SoundLayer& layer : sound.layers) {
    layers_[layer_count_++] = LayerPlayer(layer, seed++);
    end_ = std::max<double>(end_, layer_end(layer, expression.gate));
  }
}

void Note::add_to(std::span<Frame> out) {
  for (std::size_t start = 0; start < out.size(); start += kBlock) {
    const std::span block = out.subspan(start, std::min(kBlock, out.size() - start));
    time_ += static_cast<double>(block.size()) / kSampleRate;
    for (LayerPlayer& layer : std::span(layers_).first(layer_count_)) layer.add_to(block, time_, expression_);
  }
}

}  // namespace neonhold::audio
