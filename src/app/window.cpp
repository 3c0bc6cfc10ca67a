#include "app/window.hpp"

#include <SDL3/SDL.h>
#include <SDL3/SDL_vulkan.h>

#include <csignal>
#include <tuple>

#include "core/error.hpp"

namespace neonhold {
namespace {

UserError sdl_error(const std::string& problem) { return UserError(problem + " (" + SDL_GetError() + ")"); }

PixelSize usual_size() {
  constexpr float kShareOfScreen = 0.8F;
  SDL_Rect screen{0, 0, 1600, 900};
  SDL_GetDisplayUsableBounds(SDL_GetPrimaryDisplay(), &screen);
  const int unit = static_cast<int>(kShareOfScreen * std::min(screen.w / 16, screen.h / 9));
  return {16 * unit, 9 * unit};
}

}  // namespace

EventQueue::EventQueue() {
  // SDL takes over only the signals that are at their default, and a shell ignores SIGINT for its background jobs.
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, SIG_DFL);
  SDL_SetAppMetadata("Neonhold", nullptr, "neonhold");
  if (!SDL_Init(SDL_INIT_EVENTS)) throw sdl_error("cannot read events");
}

EventQueue::~EventQueue() { SDL_Quit(); }

bool EventQueue::next(SDL_Event& event) {
  if (!SDL_PollEvent(&event)) return false;
  if (event.type == SDL_EVENT_GAMEPAD_ADDED) SDL_OpenGamepad(event.gdevice.which);
  if (event.type == SDL_EVENT_GAMEPAD_REMOVED) SDL_CloseGamepad(SDL_GetGamepadFromID(event.gdevice.which));
  return true;
}

Window::Window(std::optional<PixelSize> size) {
  // Wayland needs this folder, and its library would add complaints of its own to our one line.
  if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr) SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "x11", SDL_HINT_DEFAULT);
  if (!SDL_InitSubSystem(SDL_INIT_VIDEO)) {
    throw sdl_error("no display found: playing needs an X11 or Wayland desktop; sim and capture run without one");
  }
  SDL_InitSubSystem(SDL_INIT_GAMEPAD);  // If it fails, mouse and keyboard still work.
  if (!SDL_Vulkan_LoadLibrary(nullptr))
    std::ignore = gpu::Device();  // Finds the software driver, or says what is missing.
  const auto [width, height] = size.value_or(usual_size());
  constexpr auto kFlags = SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY;
  SDL_Window* window = SDL_CreateWindow("Neonhold", width, height, kFlags);
  if (window == nullptr) throw sdl_error("cannot open a window");
  window_ = {window, SDL_DestroyWindow};
}

gpu::DeviceOptions Window::device_options() const {
  Uint32 count = 0;
  const char* const* extensions = SDL_Vulkan_GetInstanceExtensions(&count);
  const auto make_surface = [window = window_.get()](VkInstance instance) {
    VkSurfaceKHR surface = nullptr;
    if (!SDL_Vulkan_CreateSurface(window, instance, nullptr, &surface)) throw sdl_error("cannot draw in the window");
    return surface;
  };
  return {{extensions, extensions + count}, make_surface};
}

std::optional<gpu::Size> Window::visible_size() const {
  int width = 0;
  int height = 0;
  SDL_GetWindowSizeInPixels(window_.get(), &width, &height);
  const bool hidden = (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
  if (hidden || width <= 0 || height <= 0) return std::nullopt;
  return gpu::Size{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

Vec2 Window::size() const {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window_.get(), &width, &height);
  return {std::max(width, 1), std::max(height, 1)};
}

void Window::set_display(DisplayMode mode) {
  SDL_Window* window = window_.get();
  SDL_SetWindowFullscreen(window, mode == DisplayMode::fullscreen);
  SDL_SetWindowBordered(window, mode != DisplayMode::borderless);
  if (mode == DisplayMode::borderless) SDL_MaximizeWindow(window);
  if (mode == DisplayMode::window) SDL_RestoreWindow(window);
}

void Window::take_text(bool on) {
  if (on == SDL_TextInputActive(window_.get())) return;
  on ? SDL_StartTextInput(window_.get()) : SDL_StopTextInput(window_.get());
}

void Window::capture_mouse(bool on) {
  if (on == mouse_captured()) return;
  // Freed where aiming left it, the pointer might rest on "quit" as the last shot is clicked.
  if (!on) SDL_WarpMouseInWindow(window_.get(), size().x / 2, size().y / 2);
  SDL_SetWindowRelativeMouseMode(window_.get(), on);
}

bool Window::mouse_captured() const { return SDL_GetWindowRelativeMouseMode(window_.get()); }

}  // namespace neonhold
