#pragma once

#include "input/tick_clock.hpp"
#include "support/play.hpp"
#include "xr/steering.hpp"

namespace neonhold::testing {

/// A person in a headset, in a scenario: what `sample` says is steered into the real rules, frame by frame.
struct Wearer {
  explicit Wearer(const std::string& scene = "", double hertz = 90, const VrSettings& chosen = {})
      : play(scenario(scene)), settings(chosen) {
    sample = {.seconds = 1 / hertz, .head = Pose{{0, xr::kStandingEye, 0}}, .focused = true};
    for (const std::size_t hand : xr::kHands)
      sample.controllers[hand] = {.tracked = true, .hand = {kRestingHands[hand]}};
    steering.sense(sample, settings, false);
    steering.begin(play.player(), 0);
    wait(0.2);
  }

  static std::string scenario(const std::string& scene) {
    return seconds(600) + player("hands = true\ninvulnerable = true") + scene;
  }

  void frame() {
    steering.sense(sample, settings, playing);
    sample.recentred = false;
    if (!playing) return;
    const TickClock::Step step = clock.advance(sample.seconds);
    for (int left = step.ticks; left > 0; --left) {
      play.run.prepare();
      play.step(commands.emplace_back(steering.command(xr::tick_share(left, clock.lag(), step.seconds))));
      steering.follow(play.player());
    }
  }

  /// `act` is told, before each frame, what share of the time will have passed at its end.
  void during(double length, const std::function<void(float)>& act) {
    const auto frames = std::lround(length / sample.seconds);
    for (long count = 1; count <= frames; ++count) {
      act(static_cast<float>(count) / static_cast<float>(frames));
      frame();
    }
  }

  void wait(double length) {
    during(length, [](float /*share*/) {});
  }

  /// Carries the head and both hands through the room.
  void walk(Vec3 way, double length) {
    const xr::Sample start = sample;
    during(length, [&](float share) {
      sample.head->position = start.head->position + way * share;
      for (const std::size_t hand : xr::kHands) {
        sample.controllers[hand].hand.position = start.controllers[hand].hand.position + way * share;
      }
    });
  }

  /// Aims the left hand this far above level, pushes its stick and lets go.
  void teleport(float pitch) {
    left().hand.rotation = rotation_about(kRight, pitch);
    left().stick = {0, 1};
    wait(0.03);
    left().stick = {};
    wait(0.03);
  }

  xr::Controller& left() { return sample.controllers[xr::kLeftHand]; }
  xr::Controller& right() { return sample.controllers[xr::kRightHand]; }
  /// Where the picture is drawn from.
  [[nodiscard]] Pose camera() const { return steering.room().drawn(clock.lag()) * steering.head(); }
  [[nodiscard]] Vec3 feet() const { return play.player().feet; }

  [[nodiscard]] bool holds(const std::string& id) {
    return std::ranges::contains(play.view().grabs, play.id(id), &GrabView::id);
  }

  [[nodiscard]] PropView prop(const std::string& id) {
    const View view = play.view();
    return *std::ranges::find(view.props, play.id(id), &PropView::id);
  }

  Play play;
  VrSettings settings;
  xr::Sample sample;
  xr::Steering steering;
  TickClock clock;
  bool playing = true;
  std::vector<Command> commands;
};

inline constexpr Vec3 kInFront{0.25F, 1.3F, -0.9F};

/// A thing called "thing" hangs in the air ahead.
inline std::string offered(const std::string& kind) { return dummy("thing", kind, kInFront); }

/// Takes it with the right hand, and draws it back to the side.
inline void take_offer(Wearer& wearer) {
  const Vec3 rest = wearer.right().hand.position;
  wearer.during(0.4, [&](float share) { wearer.right().hand.position = glm::mix(rest, kInFront, share); });
  wearer.right().grip = 1;
  wearer.wait(0.3);
  wearer.during(0.5, [&](float share) { wearer.right().hand.position = kInFront + Vec3(0.4F, 0.2F, 0.6F) * share; });
  wearer.wait(0.3);
  ASSERT_TRUE(wearer.holds("thing"));
}

}  // namespace neonhold::testing
