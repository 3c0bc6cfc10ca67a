#pragma once

#include <vector>

#include "input/menu_input.hpp"
#include "xr/sample.hpp"

namespace neonhold::xr {

/// A rectangle about its pose's origin, read from its +Z side.
struct Panel {
  Pose pose;
  Vec2 size;  // m

  /// Where a pointer's ray meets its plane from the front: 0 to 1 across and down it, or beyond.
  [[nodiscard]] std::optional<Vec2> hit(const Pose& pointer) const;
  [[nodiscard]] Vec3 point(Vec2 across_and_down) const;
};

/// Keeps a panel upright and ahead of the player, but still: it moves only once they have turned or walked away.
class Escort {
 public:
  /// `slack` is the degrees that the head may turn before it follows.
  Escort(Vec3 offset, float slack) : offset_(offset), slack_(slack) {}

  void follow(const Pose& head, float seconds);
  /// The next `follow` puts it straight ahead.
  void recall() { placed_ = false; }
  [[nodiscard]] Pose pose() const { return Pose{from_, rotation_about(kUp, heading_)} * Pose{offset_}; }

 private:
  Vec3 offset_;
  float slack_;
  Vec3 from_;
  float heading_ = 0;
  bool placed_ = false;
  bool catching_up_ = false;
};

/// Works the menus with the controllers. The one whose trigger was last pulled points.
class Pointer {
 public:
  /// Once a frame. `panel` is null while no menu is up.
  std::vector<MenuInput> read(const Sample& sample, const Panel* panel, bool left_handed);

  [[nodiscard]] std::size_t hand() const { return hand_; }
  /// On the panel.
  [[nodiscard]] std::optional<Vec2> spot() const { return spot_; }

 private:
  void choose_hand(const Sample& sample);
  void aim(const Controller& controller, const Panel& panel, float seconds, std::vector<MenuInput>& inputs);
  void scroll(const Controller& controller, float seconds, std::vector<MenuInput>& inputs);

  std::size_t hand_ = kRightHand;
  std::optional<Vec2> spot_;
  std::array<bool, 2> pulled_{};
  bool clicked_ = false;
  bool pause_down_ = false;
  bool focused_ = false;
  float scrolls_in_ = 0;  // s
};

}  // namespace neonhold::xr
