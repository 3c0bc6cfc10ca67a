#include "app/backdrop.hpp"

#include "game/level.hpp"
#include "input/tick_clock.hpp"
#include "playtest/bot/bot.hpp"

namespace neonhold {
namespace {

constexpr int kFirstWave = 4;
constexpr Tick kLongestTake = 150 * kTicksPerSecond;
constexpr float kCameraLag = 0.12F;  // s. The bot's own flicks are too quick to read a menu by.

class Backdrop final : public Footage {
 public:
  Backdrop(const Content& content, std::shared_ptr<const Level> level, const Settings& settings)
      : content_(content), level_(std::move(level)), settings_(settings) {
    begin();
  }

  [[nodiscard]] const Layout& layout() const override { return level_->layout; }
  [[nodiscard]] const View& view() const override { return view_; }
  [[nodiscard]] bool audible() const override { return false; }

  void advance(double seconds, const Screening& screening) override {
    if (game_->over() || game_->tick() > kLongestTake) {
      begin();
      screening.cut();
    }
    const TickClock::Step step = clock_.advance(seconds);
    for (int tick = 0; tick < step.ticks; ++tick) game_->step(bot_->command(*game_));
    if (step.ticks > 0) {
      game_->view(view_);
      screening.show(view_);
    }
    const float share = 1 - std::exp(-static_cast<float>(step.seconds) / kCameraLag);
    look_ += Vec2(wrap_degrees(view_.player.yaw - look_.x), view_.player.pitch - look_.y) * share;
  }

  [[nodiscard]] Viewpoint viewpoint() const override {
    if (!settings_.shake) return circling_viewpoint(view_, clock_.lag());
    Viewpoint from = player_viewpoint(view_, clock_.lag(), look_.x, look_.y);
    from.hud = false;
    return from;
  }

 private:
  void begin() {
    const GameSetup setup{content_.modes.get("swarm"), ++takes_, kFirstWave, {.invulnerable = true}};
    game_.emplace(content_, level_, setup);
    bot_.emplace(content_, *level_, BotStyle{.turn_rate = 300}, takes_);
    game_->view(view_);
    look_ = {view_.player.yaw, view_.player.pitch};
  }

  const Content& content_;
  std::shared_ptr<const Level> level_;
  const Settings& settings_;
  std::optional<Game> game_;
  std::optional<Bot> bot_;
  View view_;
  TickClock clock_;
  Vec2 look_;  // Yaw and pitch.
  std::uint64_t takes_ = 0;
};

}  // namespace

std::unique_ptr<Footage> make_backdrop(const Content& content, std::shared_ptr<const Level> level,
                                       const Settings& settings) {
  return std::make_unique<Backdrop>(content, std::move(level), settings);
}

}  // namespace neonhold
