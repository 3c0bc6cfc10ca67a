#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "gpu/resources.hpp"
#include "render/camera.hpp"
#include "xr/profiles.hpp"

namespace neonhold::xr {

class Runtime;

struct Frame {
  Sample sample;
  std::optional<Camera> eyes;  // In the room. Empty if nothing is to be drawn.
};

/// An OpenXR session. Every call throws UserError if the runtime has died.
class Headset {
 public:
  /// `runtime` made `device`, and both must outlive it. `resolution` scales the eyes' width and height.
  Headset(const Runtime& runtime, const gpu::Device& device, float resolution);
  ~Headset();
  Headset(const Headset&) = delete;
  Headset& operator=(const Headset&) = delete;

  /// Follows the session's state, and waits until a frame is due. Empty, at once, while the session does not run.
  std::optional<Frame> begin_frame(bool left_handed);
  /// At most once in a frame that has eyes. Leave it as a colour attachment, and submit before the frame ends.
  gpu::Image& image();
  void end_frame();

  /// Replaces the pulse that is running. `strength` is 0 to 1.
  void vibrate(std::size_t hand, float strength, float seconds);
  /// The player has quit through the runtime.
  [[nodiscard]] bool ended() const;
  /// Such as "focused".
  [[nodiscard]] std::string_view state() const;
  [[nodiscard]] const ControllerProfile& profile() const;

 private:
  struct Session;
  std::unique_ptr<Session> session_;
};

}  // namespace neonhold::xr
