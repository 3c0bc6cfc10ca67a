#include "app/viewer.hpp"

#include <SDL3/SDL_events.h>

#include "app/free_camera.hpp"
#include "app/shell.hpp"
#include "replay/rerun.hpp"
#include "screens/replays_page.hpp"
#include "screens/viewer_page.hpp"

namespace neonhold {
namespace {

constexpr double kLongestFrame = 0.25;  // s. After a longer one, the replay goes on where it was.

class Viewer final : public Footage {
 public:
  Viewer(std::unique_ptr<replay::Playback> playback, std::shared_ptr<Transport> transport, const Settings& settings)
      : playback_(std::move(playback)), transport_(std::move(transport)), settings_(settings) {
    playback_->show(0, -1, view_);
    before_ = look();
  }

  [[nodiscard]] const Layout& layout() const override { return playback_->layout(); }
  [[nodiscard]] const View& view() const override { return view_; }

  [[nodiscard]] bool audible() const override {
    const double speed = Transport::kSpeeds.at(transport_->speed);
    return transport_->running() && speed <= 2;
  }

  void handle(const SDL_Event& event) override {
    camera_.handle(event);
    if (event.type == SDL_EVENT_KEY_DOWN && event.key.scancode == SDL_SCANCODE_C && !event.key.repeat) {
      transport_->free_camera = !transport_->free_camera;
    }
    transport_->steering = transport_->free_camera && camera_.steering();
  }

  void advance(double seconds, const Screening& screening) override {
    seconds = std::min(seconds, kLongestFrame);
    if (!transport_->jumped) transport_->advance(seconds);
    try {
      follow_transport(screening);
    } catch (const replay::BadReplay&) {  // Its checksums are right, so it was made to be wrong.
      transport_->position = transport_->length = view_.tick;
      transport_->remark = "the rest cannot be read";
    }
    const Vec2 dragged = std::exchange(transport_->dragged, {});
    if (transport_->free_camera && !flying_) camera_.place(through_eyes().eye);
    flying_ = transport_->free_camera;
    if (flying_) camera_.advance(static_cast<float>(seconds), dragged, settings_);
  }

  [[nodiscard]] Viewpoint viewpoint() const override {
    return flying_ ? Viewpoint{camera_.pose(), lag()} : through_eyes();
  }

 private:
  struct Look {
    Tick tick = 0;
    float yaw = 0;
    float pitch = 0;
  };

  [[nodiscard]] Look look() const { return {view_.tick, view_.player.yaw, view_.player.pitch}; }
  [[nodiscard]] float lag() const { return std::clamp<float>(view_.tick - transport_->position, 0, 1) * kTickSeconds; }

  [[nodiscard]] Viewpoint through_eyes() const {
    const Look now = look();
    const float back = lag() / kTickSeconds / static_cast<float>(std::max(now.tick - before_.tick, 1));
    return player_viewpoint(view_, lag(), now.yaw + back * wrap_degrees(before_.yaw - now.yaw),
                            std::lerp(now.pitch, before_.pitch, back));
  }

  void follow_transport(const Screening& screening) {
    const auto tick = static_cast<Tick>(std::ceil(transport_->position));
    const bool jumped = std::exchange(transport_->jumped, false);
    if (tick == view_.tick) return;
    playback_->show(tick, jumped ? tick : view_.tick, next_);
    before_ = look();
    std::swap(view_, next_);
    if (jumped) before_ = look();
    if (jumped) screening.cut();
    screening.show(view_);
  }

  std::unique_ptr<replay::Playback> playback_;
  std::shared_ptr<Transport> transport_;
  const Settings& settings_;
  View view_;
  View next_;    // So that a View which fails half-way is never shown.
  Look before_;  // In the View before this one.
  FreeCamera camera_;
  bool flying_ = false;
};

}  // namespace

void watch_replay(Shell& shell, const std::filesystem::path& file) {
  watch_replay(shell, file, replay::open_playback(file, shell.content()));
}

void watch_replay(Shell& shell, const std::filesystem::path& file, std::unique_ptr<replay::Playback> playback) {
  const auto transport =
      std::make_shared<Transport>(title_of(playback->header()), playback->remark(), playback->ticks());
  replay::blaming(file, [&] {
    shell.watch(std::make_shared<Viewer>(std::move(playback), transport, shell.settings()),
                viewer_page(shell.pages(), transport));
  });
}

}  // namespace neonhold
