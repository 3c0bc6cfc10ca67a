#pragma once

#include "trials.hpp"

#include <gtest/gtest.h>

namespace neonhold::grab::trials {

const Vec3 x_axis = Vec3::sAxisX();
const Vec3 y_axis = Vec3::sAxisY();
const Vec3 z_axis = Vec3::sAxisZ();

struct OnStage : testing::Test, Stage {
  [[nodiscard]] BodyID held(Side side) const { return view(side).held; }
  [[nodiscard]] bool is_empty(Side side) const { return held(side).IsInvalid(); }
  [[nodiscard]] std::size_t count(Event::Kind kind) const { return events_of(kind).size(); }

  [[nodiscard]] std::optional<Grabber> holder_of(BodyID body) const {
    for (const Grab& grab : hands->grabs()) {
      if (grab.body == body) return grab.by;
    }
    return std::nullopt;
  }

  /// A grabbable box that stays where it is put.
  BodyID add_floating(Vec3 centre, float size = 0.1F, float mass = 1) {
    const BodyID box = add_box(centre, Vec3::sReplicate(size), mass);
    bodies().SetGravityFactor(box, 0);
    hands->add(box);
    return box;
  }

  void set_grip(Side side, float grip, float seconds = 0.3F) {
    input(side).grip = grip;
    run(seconds);
  }

  /// Puts a tracked hand somewhere else, and waits for the real one.
  void jump(Side side, const Pose& to) {
    input(side).pose = to;
    tracking.recentred = true;
    run(0.2F);
  }

  /// The body's greatest speed while `script` runs.
  float top_speed(BodyID body, float seconds, const std::function<void(float)>& script = {}) {
    float top = 0;
    run(seconds, script, [&] { top = std::max(velocity(body).Length(), top); });
    return top;
  }
};

inline testing::AssertionResult is_within(Error error, float millimetres, float degrees) {
  return testing::AssertionResult(error.millimetres <= millimetres && error.degrees <= degrees)
         << "off by " << error.millimetres << " mm and " << error.degrees << " degrees";
}

inline testing::AssertionResult is_at(const Pose& actual, const Pose& wanted, float millimetres = 1) {
  Error error;
  error.note(actual, wanted);
  return is_within(error, millimetres, 0.2F);
}

}  // namespace neonhold::grab::trials
