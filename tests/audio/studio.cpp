#include "studio.hpp"

#include <array>
#include <complex>
#include <numbers>

namespace neonhold::testing {

void Recording::append(const Recording& more) {
  left.append_range(more.left);
  right.append_range(more.right);
}

Studio::Studio(const Volumes& volumes, Hearing hearing, const Content& loaded)
    : content(loaded), audio(loaded, AudioOutput::loopback, hearing) {
  audio.set_volumes(volumes);
  view.player.health = content.rigs[view.player.def].health;
}

Event& Studio::happen(EventKind kind, Vec3 at) {
  return view.events.emplace_back(Event{.kind = kind, .tick = view.tick + 1, .at = at});
}

EnemyView& Studio::add_enemy(std::string_view name, Vec3 at) {
  const auto id = static_cast<EntityId>(view.enemies.size() + 2);
  return view.enemies.emplace_back(EnemyView{.id = id, .def = content.enemies.get(name), .position = at});
}

Recording Studio::record(float seconds, const std::function<void(float)>& change) {
  constexpr Tick kTicksPerView = 2;
  Samples both;
  for (Tick tick = 0; tick < to_ticks(seconds); tick += kTicksPerView) {
    if (change) change(tick * kTickSeconds);
    view.tick += kTicksPerView;
    audio.observe(view, listener);
    view.events.clear();
    audio.render(kTicksPerView * kSampleRate / kTicksPerSecond, both);
  }
  Recording recording;
  for (std::size_t i = 0; i < both.size(); ++i) (i % 2 == 0 ? recording.left : recording.right).push_back(both[i]);
  return recording;
}

Content content_with(std::string_view file, std::string_view text) {
  const TempFolder folder;
  folder.write(file, text);
  return load_content(std::array{folder.path()});
}

float peak(const Samples& samples) {
  float most = 0;
  for (const float sample : samples) most = std::isfinite(sample) ? std::max(most, std::abs(sample)) : kInfinity;
  return most;
}

float loudness(const Samples& samples) {
  double energy = 1e-20;
  for (const float sample : samples) energy += square(sample);
  return static_cast<float>(10 * std::log10(energy / samples.size()));
}

float roughness(const Samples& samples) {
  Samples bends;
  for (std::size_t i = 2; i < samples.size(); ++i) bends.push_back(samples[i] - 2 * samples[i - 1] + samples[i - 2]);
  return peak(bends);
}

float amplitude_at(const Samples& samples, float hertz) {
  constexpr double kTurn = 2 * std::numbers::pi;
  std::complex<double> sum;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double window = 1 - std::cos(kTurn * i / samples.size());
    sum += samples[i] * window * std::polar(1.0, kTurn * hertz * i / kSampleRate);
  }
  return static_cast<float>(2 * std::abs(sum) / samples.size());
}

float strongest_pitch(const Samples& samples) {
  std::pair<float, float> strongest;
  for (int step = 0; step < 300; ++step) {
    const float hertz = 200 * std::exp2(step / 60.0F);
    strongest = std::max(strongest, {amplitude_at(samples, hertz), hertz});
  }
  return strongest.second;
}

}  // namespace neonhold::testing
