#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "content/catalog.hpp"
#include "gpu/commands.hpp"
#include "render/camera.hpp"
#include "render/options.hpp"

namespace neonhold {

struct Content;
struct Layout;
struct View;

/// Frames that the GPU may still be working on, the one being recorded included. Cycle through this many Commands.
inline constexpr std::size_t kFramesInFlight = 2;

/// A model shown by itself, for a preview.
struct Exhibit {
  ModelId model;
  Pose pose;
  std::vector<Pose> parts;
};

struct FrameRequest {
  Camera camera;
  float seconds_before = 0;   // Before the View's tick.
  bool first_person = false;  // Draws the arms and weapon.
  /// Laid over the finished picture: one layer, sRGB values in a UNORM format, premultiplied alpha.
  gpu::Image* overlay = nullptr;
  std::optional<Exhibit> exhibit;  // In the first person it takes the place of the weapon.
  /// Where to draw the left and right hand in the world, in place of the View's poses. What they hold moves with them.
  std::array<std::optional<Pose>, 2> hands;
};

/// Draws Views. The device and the content must outlive it.
class Renderer {
 public:
  Renderer(const gpu::Device& device, const Content& content, const Layout& layout, const RenderOptions& options = {});
  ~Renderer();

  /// Turns a View's events into effects. Call it once for every View, in order, whether or not it is drawn.
  void observe(const View& view);

  /// Records the picture of the last View observed. `target` has a layer for each eye, any size, and an 8-bit UNORM
  /// or SRGB format. It is left as a colour attachment. A change of size waits for the GPU.
  void draw(gpu::Commands& commands, const View& view, const FrameRequest& request, gpu::Image& target);

  /// Forgets all effects, for a new run in the same layout.
  void reset();
  void set_options(const RenderOptions& options);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace neonhold
