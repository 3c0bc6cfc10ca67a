#pragma once

#include "app/vr_panels.hpp"
#include "app/vr_pilot.hpp"
#include "app/vr_window.hpp"
#include "xr/perch.hpp"
#include "xr/runtime.hpp"

namespace neonhold {

/// The headset's loop round a Shell: wait for a frame, sample the player as they will be when it is shown, run the
/// ticks up to then, draw both eyes, and last the window.
class VrClient {
 public:
  /// Throws UserError if there is no runtime or no headset. So does `frame`, if the runtime dies.
  VrClient(const Content& content, const RunOptions& options, std::optional<PixelSize> size);

  [[nodiscard]] Shell& shell() { return shell_; }
  void frame(EventQueue& events);

 private:
  void advance(const xr::Sample& sample);
  void draw(const Camera& in_room);
  [[nodiscard]] VrPanels::Scene scene_for(const Camera& camera, gpu::Size size);
  [[nodiscard]] const View& view_with_hands();
  /// What NEONHOLD_LOG prints after each frame.
  [[nodiscard]] std::string state();

  xr::Runtime runtime_;
  Window window_;
  gpu::Device device_;
  Profile profile_;
  xr::Headset headset_;
  xr::Visor visor_;
  VrPilot pilot_;
  Shell shell_;  // After the headset, so that the run is saved before anything more is asked of the runtime.
  VrWindow beside_;
  VrPanels panels_;
  xr::Perch perch_;
  View shown_;
  std::vector<gpu::Commands> commands_;  // Last, since their end waits for the GPU.
  std::int64_t frames_drawn_ = 0;
  std::vector<gpu::PassTime> times_;
  int draw_calls_ = 0;
  bool logging_ = false;
};

}  // namespace neonhold
