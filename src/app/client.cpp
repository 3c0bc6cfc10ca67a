#include "app/client.hpp"

#include <SDL3/SDL_events.h>
#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_timer.h>

#include <print>

#include "app/state_log.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr Uint32 kHiddenFrame = 30;  // ms
constexpr float kLowestCap = 10;     // Frames a second.

float milliseconds(std::chrono::duration<float, std::milli> span) { return span.count(); }

std::vector<NamedTime> named(const std::vector<gpu::PassTime>& passes) {
  std::vector<NamedTime> times(passes.size());
  std::ranges::transform(passes, times.begin(), [](const gpu::PassTime& pass) {
    return NamedTime{std::string(pass.name), static_cast<float>(pass.milliseconds)};
  });
  return times;
}

}  // namespace

Client::Client(const Content& content, const RunOptions& options, std::optional<PixelSize> size)
    : window_(size),
      device_(window_.device_options()),
      swapchain_(device_, kFramesInFlight),
      pilot_(content, profile_.settings()),
      shell_(device_, content, profile_, pilot_, options),
      logging_(SDL_GetHintBoolean("NEONHOLD_LOG", false)) {
  if (size) display_ = profile_.settings().display;  // A size asks for a window, this once.
}

void Client::frame(EventQueue& events) {
  keep_to_cap();
  const auto size = window_.visible_size();
  const auto image = size ? swapchain_.begin_frame(*size, shell_.settings().vsync) : std::nullopt;
  if (!size) SDL_Delay(kHiddenFrame);

  for (SDL_Event event; events.next(event);) handle(event);
  const Clock::time_point began = Clock::now();
  const std::chrono::duration<double> elapsed = began - std::exchange(last_frame_, began);
  if (const auto again = menu_reader_.repeat(elapsed.count())) shell_.handle(*again, window_.size());
  const int ticks = shell_.advance(elapsed.count());
  follow_shell();
  const Clock::time_point simulated = Clock::now();
  if (image) {
    draw(*image);
    timings_.add({milliseconds(elapsed), milliseconds(simulated - began), ticks, milliseconds(Clock::now() - simulated),
                  named(image->earlier_times), shell_.view().enemies.size(), image->commands.draw_calls()});
    swapchain_.end_frame(*image);
  }
  if (logging_) std::println(stderr, "{}", state());
}

void Client::keep_to_cap() {
  const float cap = shell_.settings().frame_cap;
  if (cap <= 0) return;
  const Clock::time_point now = Clock::now();
  if (next_frame_ > now) SDL_DelayPrecise(std::chrono::nanoseconds(next_frame_ - now).count());
  const std::chrono::duration<double> period(1 / std::max(cap, kLowestCap));
  next_frame_ = std::max(next_frame_, now) + std::chrono::duration_cast<Clock::duration>(period);
}

void Client::handle(const SDL_Event& event) {
  if (event.type == SDL_EVENT_QUIT) shell_.quit();
  follow_desktop(event);
  handle_gamepad(event);
  pilot_.handle(event, shell_.playing());
  if (Footage* footage = shell_.footage()) footage->handle(event);
  if (const auto input = menu_reader_.read(event, window_.size(), shell_.listening())) {
    if (shell_.playing()) menu_reader_.forget();
    shell_.handle(*input, window_.size());
  }
  follow_shell();
}

/// The desktop has its own ways into and out of fullscreen.
void Client::follow_desktop(const SDL_Event& event) {
  DisplayMode& setting = shell_.settings().display;
  if (event.type == SDL_EVENT_WINDOW_ENTER_FULLSCREEN) setting = display_ = DisplayMode::fullscreen;
  if (event.type == SDL_EVENT_WINDOW_LEAVE_FULLSCREEN && display_ == DisplayMode::fullscreen) {
    setting = display_ = DisplayMode::window;
  }
}

void Client::handle_gamepad(const SDL_Event& event) {
  if (event.type == SDL_EVENT_GAMEPAD_ADDED && frames_drawn_ > 0) shell_.pages().notice("Gamepad connected");
  if (event.type != SDL_EVENT_GAMEPAD_REMOVED || event.gdevice.which != pilot_.gamepad()) return;
  shell_.pages().notice("Gamepad disconnected");
  shell_.handle({MenuKey::interrupt}, window_.size());
}

void Client::follow_shell() {
  const Footage* footage = shell_.footage();
  window_.capture_mouse(footage != nullptr ? footage->captures_mouse() : shell_.playing());
  window_.take_text(shell_.listening() == Listening::text);
  const DisplayMode wanted = shell_.settings().display;
  if (std::exchange(display_, wanted) != wanted) window_.set_display(wanted);
}

void Client::draw(const Swapchain::Frame& frame) {
  shell_.draw(frame.commands, frame.image, [this](Canvas& canvas) {
    if (shell_.settings().timings) timings_.draw(canvas, shell_.theatre().theme());
  });
  ++frames_drawn_;
  size_drawn_ = frame.image.spec().size;
}

std::string Client::state() {
  return std::format("state frame={} size={}x{} mouse={} {}", frames_drawn_, size_drawn_.width, size_drawn_.height,
                     window_.mouse_captured() ? "captured" : "free", describe(shell_));
}

}  // namespace neonhold
