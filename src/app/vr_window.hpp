#pragma once

#include "app/desk_pilot.hpp"
#include "app/shell.hpp"
#include "app/swapchain.hpp"
#include "app/window.hpp"
#include "xr/visor.hpp"

namespace neonhold {

/// The window beside a headset. It mirrors the left eye, or else is the second player's screen.
class VrWindow {
 public:
  /// All must outlive it.
  VrWindow(Window& window, const gpu::Device& device, Shell& shell);
  ~VrWindow();
  VrWindow(const VrWindow&) = delete;
  VrWindow& operator=(const VrWindow&) = delete;

  void handle(const SDL_Event& event);
  /// After the Shell has advanced by `seconds` and `ticks`.
  void follow(double seconds, int ticks);
  /// The size at which the left eye is wanted in this frame, if it is.
  [[nodiscard]] std::optional<gpu::Size> mirror_size() const;
  /// After the headset's frame has ended, which so never waits for the window.
  void draw(xr::Visor& visor);
  /// The run in hand has two players.
  [[nodiscard]] bool has_player() const;

 private:
  [[nodiscard]] bool shows_player() const { return has_player() && shell_.playing(); }
  void draw_player(const Swapchain::Frame& frame);

  Window& window_;
  const gpu::Device& device_;
  Shell& shell_;
  Swapchain swapchain_;
  MenuReader menu_reader_;
  DeskPilot pilot_;
  bool seated_ = false;  // The menus' switch for a second player.
  int run_ = 0;
  std::optional<Renderer> renderer_;
  Feedback feedback_;
  double since_drawn_ = 1;  // s
};

}  // namespace neonhold
