#include "app/vr_window.hpp"

#include <SDL3/SDL_events.h>

#include "app/hud_style.hpp"

namespace neonhold {
namespace {

constexpr double kMirrorPeriod = 1.0 / 60;  // s. No faster than any screen, so that showing it never blocks.

/// The headset's player points for themselves, and plays on while the window is out of focus.
bool counts(MenuKey key) {
  using enum MenuKey;
  return !std::ranges::contains(std::array{point, click, release, interrupt, fullscreen}, key);
}

}  // namespace

VrWindow::VrWindow(Window& window, const gpu::Device& device, Shell& shell)
    : window_(window),
      device_(device),
      shell_(shell),
      swapchain_(device, kFramesInFlight),
      pilot_(shell.content(), shell.settings()) {
  shell_.hooks().second_player = &seated_;
}

VrWindow::~VrWindow() { shell_.hooks().second_player = nullptr; }

void VrWindow::handle(const SDL_Event& event) {
  if (event.type == SDL_EVENT_QUIT) shell_.quit();
  pilot_.handle(event, shows_player());
  const auto input = menu_reader_.read(event, window_.size(), shell_.listening());
  if (input && counts(input->key)) shell_.handle(*input, {16, 9});
}

bool VrWindow::has_player() const {
  const Run* run = shell_.session().run();
  return run != nullptr && run->plan.setup.two_players && shell_.footage() == nullptr;
}

void VrWindow::follow(double seconds, int ticks) {
  since_drawn_ += seconds;
  shell_.seat_second(seated_ || has_player() ? &pilot_ : nullptr);
  window_.capture_mouse(shows_player());
  window_.take_text(shell_.listening() == Listening::text);
  if (!has_player()) return;
  if (std::exchange(run_, shell_.session().runs()) != run_) {
    renderer_.emplace(device_, shell_.content(), shell_.theatre().layout(), shell_.theatre().render_options());
    feedback_ = {};
  } else if (ticks == 0) {
    return;
  }
  renderer_->observe(shell_.session().second_view());
  feedback_.observe(shell_.session().second_view());
}

std::optional<gpu::Size> VrWindow::mirror_size() const {
  return !shows_player() && since_drawn_ >= kMirrorPeriod ? window_.visible_size() : std::nullopt;
}

void VrWindow::draw(xr::Visor& visor) {
  const auto size = shows_player() ? window_.visible_size() : mirror_size();
  const auto frame = size ? swapchain_.begin_frame(*size, false) : std::nullopt;
  if (!frame) return;
  since_drawn_ = 0;
  shows_player() ? draw_player(*frame) : visor.mirror(frame->commands, frame->image);
  swapchain_.end_frame(*frame);
}

void VrWindow::draw_player(const Swapchain::Frame& frame) {
  const View& view = shell_.session().second_view();
  const Viewpoint from = pilot_.viewpoint(view, shell_.lag());
  const Hud first = shell_.hud(from);
  Hud hud{first.content, first.theme, view, feedback_, first.sight, first.arena, first.style};
  hud.style =
      hud_style(shell_.settings(), pilot_.device(), [this](Action action) { return pilot_.control_name(action); });
  const gpu::Size size = frame.image.spec().size;
  gpu::Image& overlay =
      shell_.stage().overlay().draw(frame.commands, size, [&](Canvas& canvas) { draw_hud(canvas, hud); });
  const Camera camera = screen_camera(from.eye, hud.sight.field_of_view, static_cast<float>(size.width) / size.height);
  renderer_->draw(frame.commands, view, {camera, from.lag, from.first_person, &overlay}, frame.image);
}

}  // namespace neonhold
