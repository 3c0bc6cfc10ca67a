#pragma once

#include <span>
#include <vector>

#include "audio/bastion_cues.hpp"

namespace neonhold::audio {

/// Chooses the sounds for a View's events and the player's steps. Of each sound it takes the nearest on either side of
/// the head in a tick, and no more often than the sound's `gap`, so a thousand kills cost a few voices.
class EventCues {
 public:
  EventCues(const Content& content, const Place& place);

  /// Valid until the next call.
  std::span<const Cue> read(const View& view, const Pose& listener);

 private:
  /// One sound on one side.
  struct Slot {
    Tick free_at = kLongAgo;
    Tick taken_at = kLongAgo;
    std::size_t cue = 0;  // In cues_, if taken in this View.
    float distance_squared = 0;
  };

  void read_weapon(const Event& event, const View& view);
  void read_enemy(const Event& event);
  void read_other(const Event& event);
  void read_steps(const View& view);
  void offer_wishes();
  float climb_streak();
  void offer(std::optional<SoundId> sound, std::optional<Vec3> at = {}, float gain = 1, float pitch = 1);

  const Content& content_;
  SoundId wave_start_, wave_end_, spawn_, impact_, bounce_, hit_, kill_, hurt_, explosion_, deflect_, emp_, emp_charge_,
      jump_, land_, step_, death_, head_hit_;
  BastionCues bastion_;
  std::vector<Cue> wishes_;

  Pose listener_;
  Vec3 right_;
  Tick first_tick_ = 0;  // Of this View's events.
  Tick now_ = 0;         // The tick being read.
  Tick last_view_ = kLongAgo;
  std::vector<Slot> slots_;
  std::vector<Cue> cues_;

  float stride_ = 0;  // m since the last step.
  bool left_foot_ = false;
  std::size_t streak_ = 0;
  Tick streak_at_ = kLongAgo;
};

}  // namespace neonhold::audio
