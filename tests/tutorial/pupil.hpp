#pragma once

#include <functional>
#include <string>

#include "content/content.hpp"
#include "game/game.hpp"
#include "support/support.hpp"
#include "tutorial/tutor.hpp"

namespace neonhold::testing {

inline constexpr std::size_t kLeftHand = 0;
inline constexpr std::size_t kRightHand = 1;

const Curriculum& shipped_curriculum();

/// Plays a tutorial with nothing but Commands. Its tutor sees a View every few ticks, as in a window.
class Pupil {
 public:
  Pupil(const std::string& tutorial, bool tracked);

  void wait(double seconds);
  /// Calls `each` before every tick, with the share of the time that will then have passed.
  void during(double seconds, const std::function<void(float)>& each);
  void tap(Button button);
  void skip_to(const std::string& title);

  /// With tracked hands it turns only the body.
  void look_at(Vec3 point);
  void walk_to(Vec3 point, float within);
  void choose(const std::string& weapon);

  /// In rig space.
  void move_hand(std::size_t side, const Pose& to, double seconds);
  void squeeze(std::size_t side, double grip, double trigger = 0);
  [[nodiscard]] Vec3 in_rig(Vec3 point) const;
  /// Points the right hand, or the gun in it.
  void aim_hand(Vec3 point);
  void reach_for_holster(const std::string& weapon);
  /// Lets go of whatever the right hand has, and takes a weapon from its holster.
  void draw(const std::string& weapon);
  void pull_trigger();

  /// The nearest enemy's centre. It waits for one.
  Vec3 enemy();
  /// The newest prop of this kind.
  [[nodiscard]] Pose prop(const std::string& kind) const;
  [[nodiscard]] const std::string& title() const { return tutor.guidance().title; }
  [[nodiscard]] bool done() const { return tutor.guidance().progress >= 1; }

  const Content& content = shipped_content();
  Tutor tutor;
  Command command;
  Game game;
  View view;

 private:
  GameSetup prepare(bool tracked);
};

/// Tries the step that is up once, as a player who has read it would.
void attempt_step(Pupil& pupil);

}  // namespace neonhold::testing
