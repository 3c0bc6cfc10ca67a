#pragma once

#include <span>
#include <vector>

#include "audio/place.hpp"

namespace neonhold::audio {

/// Chooses the sounds that last: each kind of enemy as four voices, one for each quarter round the listener; the
/// nearest fuses and enemy shots; the guard; low health; held blades; the place itself. It looks at each enemy once.
class Surroundings {
 public:
  Surroundings(const Content& content, const Place& place);

  /// Valid until the next call.
  std::span<const HeldCue> read(const View& view, Vec3 listener);
  /// In the last View read: about how many enemies of 20 health press on the listener.
  [[nodiscard]] float threat() const { return threat_; }

 private:
  /// A thing that may be among the nearest.
  struct Candidate {
    float distance_squared = 0;
    HeldCue held;
  };

  void read_kind(std::span<const EnemyView> enemies);
  void read_fuses(std::span<const EnemyView> enemies, SoundId fuse);
  void read_shots(const View& view);
  void read_player(const PlayerView& player);
  void read_blades(const View& view);
  void read_place(const View& view);
  /// `tension` is the share of the sound's `rise`.
  void consider(SoundId sound, EntityId owner, Vec3 at, float tension);
  void keep_nearest();

  const Content& content_;
  const Place& place_;
  SoundId shot_, guard_, low_health_, crystal_, underwater_;
  Vec3 listener_;
  float threat_ = 0;
  std::vector<Candidate> nearest_;  // In order of distance.
  std::vector<HeldCue> cues_;
};

}  // namespace neonhold::audio
