#include "app/theatre.hpp"

#include "app/feature.hpp"
#include "content/content.hpp"
#include "settings/palettes.hpp"

namespace neonhold {

Theatre::Theatre(const gpu::Device& device, const Content& content, Settings settings, std::optional<Quality> quality)
    : device_(device), content_(content), applied_(std::move(settings)), forced_quality_(quality), theme_(content) {
  set_up();
}

void Theatre::set_up() {
  audio_.emplace(content_, AudioOutput::device);
  recolor();
  set_sound();
  if (applied_.output != SoundOutput::automatic) audio_->set_hearing(static_cast<Hearing>(applied_.output));
}

Theatre::~Theatre() = default;

void Theatre::open(const Layout& layout) {
  if (!stage_ || !is_same_bare_arena(layout_, layout)) {
    layout_ = layout;
    build_stage();
  }
  audio_->enter(layout);
  cut();
}

void Theatre::renew(const std::function<void()>& change) {
  stage_.reset();
  audio_.reset();
  change();
  set_up();
}

void Theatre::cut() {
  stage_->reset();
  audio_->reset();
}

void Theatre::follow(const Settings& settings, const View& view) {
  if (settings == applied_) return;
  const Settings before = std::exchange(applied_, settings);
  if (settings.quality != before.quality) forced_quality_.reset();
  if (settings.output != before.output) audio_->set_hearing(static_cast<Hearing>(settings.output));
  if (settings.palette != before.palette) {
    stage_.reset();
    recolor();
    build_stage();
    stage_->observe(view);
  }
  set_render_options();
  set_sound();
}

Quality Theatre::quality() const {
  if (forced_quality_) return *forced_quality_;
  if (applied_.quality == QualityChoice::automatic) return usual_quality(device_);
  return static_cast<Quality>(static_cast<int>(applied_.quality) - 1);
}

void Theatre::recolor() {
  recolored_.reset();
  if (applied_.palette != ColorVision::standard) {
    recolored_ = std::make_unique<Content>(content_);
    recolored_->palette = palette_for(content_, applied_.palette);
  }
  theme_ = Theme(recolored_ ? *recolored_ : content_);
}

void Theatre::build_stage() {
  stage_.emplace(device_, recolored_ ? *recolored_ : content_, layout_, quality());
  set_render_options();
}

RenderOptions Theatre::render_options() const {
  return {.quality = quality(),
          .weapon_sway = applied_.bob,
          .reduced_flashes = applied_.reduce_flashes,
          .scale = applied_.render_scale};
}

void Theatre::set_render_options() { stage_->renderer().set_options(render_options()); }

void Theatre::set_sound() { audio_->set_volumes({applied_.volume, applied_.effects, applied_.music}); }

}  // namespace neonhold
