#pragma once

#include "motion.hpp"
#include "neonhold/grab/rig.hpp"
#include "neonhold/grab/settings.hpp"

#include <optional>
#include <vector>

namespace neonhold::grab {

/// One controller with its faults taken out. Everything is in rig space.
struct Tracker {
  Pose pose;
  Twist twist;  ///< Over this tick. Zero across a fault.
  float grip = 0;
  float trigger = 0;
  bool seen = false;            ///< It has been tracked at some time.
  bool live = false;            ///< This tick's pose was believed.
  bool jumped = false;          ///< The pose moved this tick without passing through the space between.
  bool spun = false;            ///< It turned faster than a wrist can.
  std::optional<Vec3> suspect;  ///< A far-off pose, which is believed if the next one agrees with it.
  std::vector<Twist> history;   ///< Oldest first, since the last fault.
  bool suspect_turn = false;    ///< The last rotation was too far off, so the next is believed whatever it is.
  Vec3 swing_path = Vec3::sZero();
  float travel = 0;
  std::uint32_t swing = 0;

  void read(const HandInput& input, bool recentred, const Settings& settings);
  /// The movement around its fastest moment just now, or the present one if that was gentle.
  [[nodiscard]] Twist peak() const;
};

}  // namespace neonhold::grab
