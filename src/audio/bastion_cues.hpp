#pragma once

#include <map>

#include "audio/place.hpp"

namespace neonhold::audio {

/// Chooses the sounds of hands and what they hold, of foes' steps, of water, and of Bastion's rounds and crystal.
class BastionCues {
 public:
  BastionCues(const Content& content, const Place& place);

  /// Add to `wishes`, which EventCues thins out. The second is for what changes with no event.
  void read_event(const Event& event, const View& view, std::vector<Cue>& wishes) const;
  void read_changes(const View& view, std::vector<Cue>& wishes);

  /// The held or thrown thing that did it, or null if it was a shot or anything else.
  [[nodiscard]] const PropDef* striker(const Cause& cause, const View& view) const;

 private:
  void read_hands(const Event& event, const View& view, std::vector<Cue>& wishes) const;
  void read_steps(const View& view, std::vector<Cue>& wishes);
  void read_splashes(const View& view, std::vector<Cue>& wishes);
  void read_heat(const PlayerView& player, std::vector<Cue>& wishes);

  const Content& content_;
  const Place& place_;
  SoundId grab_, release_, holster_, whoosh_, thud_, block_, stagger_, swap_, respawn_, teleport_, round_start_,
      round_stop_, gate_warning_, crystal_hurt_, crystal_alarm_, victory_, defeat_, splash_, overheat_, cooled_;

  // As they were in the last View.
  std::map<EntityId, int> steps_;
  std::vector<EntityId> dry_;
  std::map<WeaponId, bool> overheated_;
  Outcome outcome_ = Outcome::playing;
};

}  // namespace neonhold::audio
