#pragma once

#include <optional>
#include <vector>

#include "tutorial/condition.hpp"
#include "view/view.hpp"

namespace neonhold {

/// Counts a Condition's deeds in a run's Views, which may be many ticks apart.
class Tally {
 public:
  /// `place` is where a `reach` must go.
  Tally(const Content& content, const Condition& condition, std::optional<Vec3> place = {});

  /// Call it once for every View, in order. Returns whether the deed was done in this one.
  bool observe(const View& view);
  [[nodiscard]] bool met() const { return done_ >= condition_.count; }
  /// 0 to 1, which it is only when it is met.
  [[nodiscard]] float progress() const;

 private:
  /// The player's time off the ground.
  struct Flight {
    float from = 0;  // The height that it began at.
    bool blasted = false;
    bool climbed = false;
  };

  int count_in(const View& view);
  bool counts(const Event& event, const View& view);
  [[nodiscard]] bool suits(const Event& event) const;
  bool holsters(const Event& event, const View& view);
  [[nodiscard]] bool grabs(const Event& event, const View& view) const;
  bool lands_higher(const View& view);
  bool gains_speed(const View& view);
  bool refills(const View& view);
  bool reaches(const View& view);
  /// How many whole seconds have passed, if the state holds.
  [[nodiscard]] int seconds_of(const View& view, bool holds) const;
  /// Whether a state that lasts has just come about.
  bool begins(bool holds);
  void follow(const View& view);

  const Content* content_;
  Condition condition_;
  std::optional<Vec3> place_;
  int done_ = 0;
  float partly_ = 0;                   // 0 to 1, toward the next.
  std::optional<Tick> tick_;           // Of the last View.
  std::optional<float> set_out_from_;  // m from the place.
  Tick landed_at_ = kLongAgo;
  Tick blasted_at_ = kLongAgo;
  bool held_ = false;
  Flight flight_;
  std::vector<PropView> props_;  // As they last were, for a grab.
  std::optional<Event> let_go_;
  std::optional<WeaponId> fired_;
  std::optional<WeaponId> dry_;
  bool used_another_ = false;
};

}  // namespace neonhold
