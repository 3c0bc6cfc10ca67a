#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "app/stage.hpp"
#include "audio/audio.hpp"
#include "settings/settings.hpp"

namespace neonhold {

/// Picture and sound, as the settings want them.
class Theatre {
 public:
  /// `quality` stands in for the setting until that is changed.
  Theatre(const gpu::Device& device, const Content& content, Settings settings, std::optional<Quality> quality);
  ~Theatre();

  /// Begins a new scene. The stage is kept if it is for the same arena.
  void open(const Layout& layout);
  /// Holds nothing of the content while `change` replaces it. Follow it with `open`.
  void renew(const std::function<void()>& change);
  /// Forgets effects and sounds.
  void cut();
  /// Call it once a frame. `view` is the one on show.
  void follow(const Settings& settings, const View& view);

  [[nodiscard]] Stage& stage() { return *stage_; }
  [[nodiscard]] Audio& audio() { return *audio_; }
  [[nodiscard]] const Theme& theme() const { return theme_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] Quality quality() const;
  [[nodiscard]] RenderOptions render_options() const;

 private:
  void set_up();
  void recolor();
  void build_stage();
  void set_render_options();
  void set_sound();

  const gpu::Device& device_;
  const Content& content_;
  Settings applied_;
  std::optional<Quality> forced_quality_;
  std::unique_ptr<Content> recolored_;  // Null with the standard palette.
  Theme theme_;
  Layout layout_;
  std::optional<Stage> stage_;
  std::optional<Audio> audio_;
};

}  // namespace neonhold
