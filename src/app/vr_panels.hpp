#pragma once

#include "app/shell.hpp"
#include "xr/steering.hpp"
#include "xr/visor.hpp"

namespace neonhold {

/// The interface in a headset: the menus with their pointer, notices, the wrist, the weapons' readouts and marks.
class VrPanels {
 public:
  /// Once a frame, before the Shell advances. Returns the hand to buzz, if its pointer has reached another widget.
  std::optional<std::size_t> work(Shell& shell, const xr::Sample& sample, const Pose& head);

  /// Where things are drawn in this frame.
  struct Scene {
    Pose room;
    Viewpoint from;
    std::array<std::optional<Pose>, 2> hands;
    float focal = 1;  // Pixels of an eye that 1 m covers, 1 m away.
  };
  /// Records the panels' pictures, and returns what to hang in the world, from back to front.
  std::vector<xr::Sprite> paint(gpu::Commands& commands, Shell& shell, const xr::Steering& steering,
                                const Scene& scene);

  /// In the room.
  [[nodiscard]] xr::Panel menu() const;

 private:
  void add_gauges(gpu::Commands& commands, Shell& shell, const Scene& scene, std::vector<xr::Sprite>& sprites) const;
  void add_pointer(const xr::Controller& controller, const Scene& scene, Color color,
                   std::vector<xr::Sprite>& sprites) const;

  xr::Escort menu_{{0, -0.1F, -2}, 75};
  xr::Escort notice_{{0, 0.55F, -2.5F}, 30};
  xr::Pointer pointer_;
  bool menu_was_up_ = false;
};

}  // namespace neonhold
