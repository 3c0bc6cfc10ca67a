#pragma once

#include <map>

#include "render/figures.hpp"
#include "view/view.hpp"

namespace neonhold::render {

/// Where to draw the player's left and right hand, in place of the View's poses.
using LateHands = std::array<std::optional<Pose>, 2>;

/// Those of the request. On a screen they keep their place before the camera, which turns between ticks.
LateHands late_hands(const View& view, const FrameRequest& request, const Pose& head);

/// Round the other rig and whatever it holds.
Rim rim_of_rig(const Content& content, const PlayerView& rig);

/// The players: gloves and sleeves, bodies seen from outside, holsters, and the arc of a teleport.
class Rigs {
 public:
  explicit Rigs(const Content& content);

  void observe(const View& view);
  void reset() { walked_.clear(); }
  void gather(const View& view, const Moment& moment, const LateHands& late, bool first_person, Scene& scene) const;

 private:
  struct Subject {
    const PlayerView& player;
    std::span<const HandView> hands;
    Pose space;                // Its feet and yaw.
    std::vector<Pose> gloves;  // In the world.
    std::optional<Rim> rim;
  };

  static Subject subject_of(const PlayerView& player, std::span<const HandView> hands, const Moment& moment,
                            const LateHands& late);
  void add_gloves(const Subject& rig, Scene& scene) const;
  void add_sleeves(const Subject& rig, const Pose& head, Scene& scene) const;
  void add_body(const Subject& rig, const Moment& moment, Scene& scene) const;
  void add_holsters(const View& view, const Subject& rig, Scene& scene) const;
  void add_teleport(const TeleportView& teleport, const Moment& moment, Scene& scene) const;

  const Content& content_;
  ModelId sleeve_, holster_;
  Vec3 allowed_, refused_;
  Tick observed_ = 0;
  std::map<EntityId, float> walked_;  // m, by rig.
};

}  // namespace neonhold::render
