#pragma once

#include <optional>

#include "nav/flow_field.hpp"
#include "playtest/bot/gaze.hpp"
#include "playtest/bot/senses.hpp"

namespace neonhold {

/// How the bot plays Bastion: it takes the rig that suits the most pressing enemy, meets that enemy, and fights it.
class Warden {
 public:
  Warden(const BotStyle& style, const Level& level);

  /// Picks an enemy, a rig and a way to go, a few times a second.
  void decide(const Senses& senses, Random& random);
  void press(Command& command, const Senses& senses, Tick tick);

 private:
  struct Approach {
    Vec3 way;            // Level, toward its target.
    float gap = 0;       // m to that one's side.
    bool waits = false;  // It is far enough from the crystal, and lets the enemy come.
  };

  [[nodiscard]] Vec3 gunners_way(const Senses& senses, const Approach& to, Vec3 home);
  [[nodiscard]] Vec3 blades_way(const Senses& senses, const Approach& to);
  void choose_rig(const Senses& senses);
  void choose_way(const Senses& senses);
  [[nodiscard]] Vec3 way_to(const Senses& senses, Vec3 goal);
  void cut(Command& command, const Senses& senses, Tick tick, bool ready);

  BotStyle style_;
  Gaze gaze_;
  FlowField paths_;
  EntityId rig_ = kNoEntity;
  EntityId first_rig_ = kNoEntity;
  std::optional<EnemyView> target_;
  bool target_in_sight_ = false;
  Tick reacts_at_ = 0;
  Tick swapped_at_ = 0;
  Tick cut_at_ = kLongAgo;
  bool swaps_ = false;
  Vec3 way_;
};

}  // namespace neonhold
