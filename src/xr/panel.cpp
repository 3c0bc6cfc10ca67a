#include "xr/panel.hpp"

namespace neonhold::xr {
namespace {

constexpr float kWander = 0.8F;   // m that the head may move before a panel follows.
constexpr float kCatchUp = 0.2F;  // s
constexpr float kCaughtUp = 2;    // Degrees.
constexpr float kSteady = 0.04F;  // s over which the spot is smoothed, against the hand's tremor.
constexpr float kPull = 0.6F;
constexpr float kRelease = 0.4F;
constexpr float kScrollEvery = 0.12F;  // s

float eased(float seconds, float time_constant) { return 1 - std::exp(-seconds / time_constant); }

bool inside(Vec2 spot) { return std::min(spot.x, spot.y) >= 0 && std::max(spot.x, spot.y) <= 1; }

}  // namespace

std::optional<Vec2> Panel::hit(const Pose& pointer) const {
  const Pose seen = pose.inverse() * pointer;
  const Vec3 along = seen.forward();
  if (seen.position.z <= 0 || along.z > -0.01F) return std::nullopt;
  const Vec3 at = seen.position - along * (seen.position.z / along.z);
  return Vec2(at.x, -at.y) / size + 0.5F;
}

Vec3 Panel::point(Vec2 across_and_down) const { return pose * Vec3((across_and_down - 0.5F) * size * Vec2(1, -1), 0); }

void Escort::follow(const Pose& head, float seconds) {
  const float turn = wrap_degrees(heading_of(head.rotation) - heading_);
  const float away = glm::distance(head.position, from_);
  catching_up_ =
      catching_up_ ? std::abs(turn) > kCaughtUp || away > kWander / 10 : std::abs(turn) > slack_ || away > kWander;
  float share = catching_up_ ? eased(seconds, kCatchUp) : 0;
  if (!std::exchange(placed_, true)) share = 1;
  heading_ = wrap_degrees(heading_ + turn * share);
  from_ = glm::mix(from_, head.position, share);
}

std::vector<MenuInput> Pointer::read(const Sample& sample, const Panel* panel, bool left_handed) {
  std::vector<MenuInput> inputs;
  const auto& hands = sample.controllers;
  if (std::exchange(focused_, sample.focused) && !focused_) inputs.push_back({MenuKey::interrupt});
  const bool pause = hands[kLeftHand].menu || hands[kRightHand].menu || hands[off_hand(left_handed)].upper;
  if (!std::exchange(pause_down_, pause) && pause) inputs.push_back({MenuKey::pause});

  const std::array was_pulled = pulled_;
  choose_hand(sample);
  if (clicked_ && !pulled_[hand_]) inputs.push_back({MenuKey::release, spot_.value_or(Vec2(0))});
  clicked_ = clicked_ && pulled_[hand_];
  if (panel == nullptr) {
    hand_ = main_hand(left_handed);
    spot_.reset();
    return inputs;
  }
  const auto seconds = static_cast<float>(sample.seconds);
  aim(hands[hand_], *panel, seconds, inputs);
  if (spot_ && pulled_[hand_] && !was_pulled[hand_]) {
    clicked_ = true;
    inputs.push_back({MenuKey::click, *spot_});
  }
  scroll(hands[hand_], seconds, inputs);
  return inputs;
}

void Pointer::choose_hand(const Sample& sample) {
  for (const std::size_t hand : kHands) {
    const Controller& controller = sample.controllers[hand];
    const bool was_pulled = std::exchange(pulled_[hand], controller.trigger > (pulled_[hand] ? kRelease : kPull));
    const bool takes_over =
        (pulled_[hand] && !was_pulled) || (controller.tracked && !sample.controllers[hand_].tracked);
    if (takes_over && std::exchange(hand_, hand) != hand) spot_.reset();
  }
}

void Pointer::aim(const Controller& controller, const Panel& panel, float seconds, std::vector<MenuInput>& inputs) {
  const std::optional<Vec2> hit = controller.tracked ? panel.hit(controller.pointer) : std::nullopt;
  if (!hit || !inside(*hit)) {
    spot_.reset();
    return;
  }
  spot_ = glm::mix(spot_.value_or(*hit), *hit, eased(seconds, kSteady));
  inputs.push_back({MenuKey::point, *spot_});
}

void Pointer::scroll(const Controller& controller, float seconds, std::vector<MenuInput>& inputs) {
  const bool pushed = std::abs(controller.stick.y) > kPull && !pulled_[hand_];
  scrolls_in_ = pushed ? scrolls_in_ - seconds : 0;
  if (!pushed || scrolls_in_ > 0) return;
  scrolls_in_ = kScrollEvery;
  inputs.push_back({controller.stick.y > 0 ? MenuKey::scroll_up : MenuKey::scroll_down, spot_.value_or(Vec2(0.5F))});
}

}  // namespace neonhold::xr
