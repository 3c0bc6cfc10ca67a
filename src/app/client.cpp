#include "app/client.hpp"

#include <SDL3/SDL_events.h>
#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_timer.h>

#include <print>

#include "content/content.hpp"

namespace neonhold {
namespace {

constexpr Uint32 kHiddenFrame = 30;  // ms

WeaponChoice weapons_of(const Content& content, const PlayerView& player) {
  std::vector<int> slots(player.weapons.size());
  std::ranges::transform(player.weapons, slots.begin(),
                         [&](const auto& held) { return content.weapons[held.def].slot; });
  return {std::move(slots), content.weapons[player.weapon].slot};
}

float milliseconds(std::chrono::duration<float, std::milli> span) { return span.count(); }

std::vector<NamedTime> named(const std::vector<gpu::PassTime>& passes) {
  std::vector<NamedTime> times(passes.size());
  std::ranges::transform(passes, times.begin(), [](const gpu::PassTime& pass) {
    return NamedTime{std::string(pass.name), static_cast<float>(pass.milliseconds)};
  });
  return times;
}

}  // namespace

Client::Client(const Content& content, const RunOptions& options, std::optional<PixelSize> size,
               std::optional<Quality> quality)
    : content_(content),
      window_(size),
      device_(window_.device_options()),
      swapchain_(device_, kFramesInFlight),
      session_(device_, content, options),
      audio_(content, AudioOutput::device),
      settings_{.quality = quality.value_or(usual_quality(device_))},
      applied_(settings_),
      screens_(content, settings_,
               {[this](ModeId mode) { start_run(mode); }, [this] { start_backdrop(); }, [this] { done_ = true; }}),
      logging_(SDL_GetHintBoolean("NEONHOLD_LOG", false)) {}

void Client::run(EventQueue& events, std::optional<ModeId> mode) {
  if (mode) {
    screens_.start(*mode);
  } else {
    start_backdrop();
  }
  follow_screen();
  last_frame_ = Clock::now();
  while (!done_) frame(events);
}

void Client::start_run(ModeId mode) {
  session_.start_run(mode, settings_.quality);
  const PlayerView& player = session_.view().player;
  controls_.start({player.yaw, player.pitch}, weapons_of(content_, player));
  audio_.reset();
  audio_.observe(session_.view(), player_viewpoint(session_.view(), 0, player.yaw, player.pitch).eye);
}

void Client::start_backdrop() {
  session_.start_backdrop(settings_.quality);
  audio_.reset();
}

void Client::frame(EventQueue& events) {
  const auto size = window_.visible_size();
  const auto image = size ? swapchain_.begin_frame(*size, settings_.vsync) : std::nullopt;
  if (!size) SDL_Delay(kHiddenFrame);

  for (SDL_Event event; events.next(event);) handle(event);
  apply_settings();
  const Clock::time_point began = Clock::now();
  const std::chrono::duration<double> elapsed = began - std::exchange(last_frame_, began);
  const int ticks = simulate(elapsed.count());
  const Clock::time_point simulated = Clock::now();
  if (ticks > 0) take_view();
  if (image) {
    draw(*image);
    timings_.add({milliseconds(elapsed), milliseconds(simulated - began), ticks, milliseconds(Clock::now() - simulated),
                  named(image->earlier_times), session_.view().enemies.size(), image->commands.draw_calls()});
    swapchain_.end_frame(*image);
  }
  if (logging_) log_state();
}

void Client::handle(const SDL_Event& event) {
  if (event.type == SDL_EVENT_QUIT) done_ = true;
  if (event.type == SDL_EVENT_WINDOW_ENTER_FULLSCREEN || event.type == SDL_EVENT_WINDOW_LEAVE_FULLSCREEN) {
    settings_.fullscreen = applied_.fullscreen = event.type == SDL_EVENT_WINDOW_ENTER_FULLSCREEN;
  }
  on_gamepad_ = is_from_gamepad(event).value_or(on_gamepad_);
  if (screens_.current() == Screen::playing) {
    controls_.handle(event, settings_);
  } else {
    controls_.handle_releases(event);
  }
  const auto input = menu_reader_.read(event, window_.size());
  if (input && screens_.handle(*input, canvas_size(window_.size()))) audio_.click();
  follow_screen();
}

void Client::follow_screen() {
  if (std::exchange(followed_, screens_.current()) == screens_.current()) return;
  window_.capture_mouse(followed_ == Screen::playing);
  audio_.set_paused(followed_ == Screen::paused);
}

void Client::apply_settings() {
  if (settings_.quality != applied_.quality) session_.stage().set_quality(settings_.quality);
  if (settings_.fullscreen != applied_.fullscreen) window_.set_fullscreen(settings_.fullscreen);
  if (settings_.volume != applied_.volume || settings_.music != applied_.music) {
    audio_.set_volumes({.master = settings_.volume, .music = settings_.music});
  }
  if (settings_.headphones != applied_.headphones) {
    const auto hearing = [](bool headphones) { return headphones ? Hearing::headphones : Hearing::speakers; };
    audio_.set_hearing(settings_.headphones.transform(hearing).value_or(Hearing::automatic));
  }
  applied_ = settings_;
}

int Client::simulate(double seconds) {
  if (screens_.current() == Screen::paused) return 0;
  const TickClock::Step step = tick_clock_.advance(seconds);
  screens_.advance(static_cast<float>(step.seconds));
  const bool playing = screens_.current() == Screen::playing;
  if (playing) controls_.steer(step.seconds, settings_);
  for (int left = step.ticks; left > 0; --left) {
    if (screens_.current() == Screen::title) {
      session_.step_backdrop();
    } else {
      session_.step(playing ? controls_.next_command(left) : Command{});
    }
  }
  return step.ticks;
}

void Client::take_view() {
  session_.refresh();
  const View& view = session_.view();
  if (screens_.current() != Screen::title) audio_.observe(view, viewpoint().eye);
  if (screens_.current() == Screen::playing && view.outcome != Outcome::playing) screens_.finish(view);
  follow_screen();
}

void Client::draw(const Swapchain::Frame& frame) {
  const auto above = [this](Canvas& canvas) {
    screens_.draw(canvas, controls_.bindings(), on_gamepad_);
    if (settings_.timings) timings_.draw(canvas, Theme(content_));
  };
  HudStyle style;
  style.controls[Verb::emp] = control_name(controls_.bindings(), Action::emp, on_gamepad_);
  session_.stage().draw(frame.commands, session_.view(), viewpoint(), {settings_.field_of_view, style, above},
                        frame.image);
  ++frames_drawn_;
  size_drawn_ = frame.image.spec().size;
}

Viewpoint Client::viewpoint() const {
  const View& view = session_.view();
  if (screens_.current() == Screen::title) return circling_viewpoint(view, tick_clock_.lag());
  if (screens_.current() == Screen::over) return fallen_viewpoint(view, screens_.age());
  const Look look = controls_.look();
  Viewpoint from = player_viewpoint(view, tick_clock_.lag(), static_cast<float>(std::remainder(look.yaw, 360)),
                                    static_cast<float>(look.pitch));
  from.hud = screens_.current() == Screen::playing;
  return from;
}

void Client::log_state() const {
  const View& view = session_.view();
  const PlayerView& player = view.player;
  const auto in_hand = std::ranges::find(player.weapons, player.weapon, &WeaponView::def);
  std::println(stderr,
               "state frame={} screen={} size={}x{} mouse={} quality={} timings={} run={} mode={} arena={} seed={} "
               "tick={} x={:.2f} y={:.2f} z={:.2f} yaw={:.2f} pitch={:.2f} health={:.0f} weapon={} pool={:.2f} wave={} "
               "enemies={} score={}",
               frames_drawn_, name_of(screens_.current()), size_drawn_.width, size_drawn_.height,
               window_.mouse_captured() ? "captured" : "free", name_of(settings_.quality), settings_.timings,
               session_.runs(), content_.modes.name(view.mode), content_.arenas.name(session_.arena()), session_.seed(),
               view.tick, player.feet.x, player.feet.y, player.feet.z, player.yaw, player.pitch, player.health,
               content_.weapons.name(player.weapon), in_hand->pool, view.wave, view.enemies.size(), view.score.total);
}

}  // namespace neonhold
