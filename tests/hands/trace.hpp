#pragma once

#include <gmock/gmock.h>

#include <map>

#include "support/play.hpp"

// These tests know only what a scenario's author does: they write its text and read its trace.
namespace neonhold::testing {

struct TracedBody {
  Pose pose;
  Vec3 velocity;
  std::vector<std::string> held_by;
};

struct Sample {
  double t = 0;
  Vec3 feet;
  Vec3 velocity;
  bool grounded = false;
  Pose left;
  Pose right;
  std::map<std::string, TracedBody> bodies;

  const TracedBody& operator[](const std::string& id) const { return bodies.at(id); }
};

struct TracedEvent {
  double t = 0;
  std::string event;
  std::string id;
  std::string by;  // Or the cause.
  float amount = 0;
};

/// A scenario, played to its end with a sample on every tick.
struct Trace {
  explicit Trace(const std::string& scenario, const Engine& engine = {}, std::shared_ptr<const Level> level = nullptr);

  [[nodiscard]] const Sample& at(double t) const { return samples.at(to_ticks(t) - 1); }
  [[nodiscard]] const Sample& last() const { return samples.back(); }
  /// The most that `measure` gives from a time on.
  [[nodiscard]] float most(double from, const std::function<float(const Sample&)>& measure) const;
  [[nodiscard]] std::vector<TracedEvent> all(const std::string& event) const;
  /// Each grab and release, as "grab ID BY".
  [[nodiscard]] std::vector<std::string> grabs() const;

  std::vector<Sample> samples;
  std::vector<TracedEvent> events;
  std::string hash;
  float damage_dealt = 0;
};

inline constexpr Vec3 kReady{0.25F, 1.3F, -0.4F};  // A place for the right hand.

std::string with_hands(double length, const std::string& player_keys = "");
/// An input that poses "left", "right" or "head".
std::string pose(double time, const std::string& which, Vec3 at, Vec3 turn = {});
std::string grip(double time, const std::string& hand, double amount);
/// A rod named "rod", which the right hand takes at once.
std::string holding_rod(Vec3 at = kReady, Vec3 turn = {}, const std::string& more = "");
/// The text for each of the times from `from` to `to`, `step` apart.
std::string every(double step, double from, double to, const std::function<std::string(double)>& entry);
std::string box_of(const std::string& kind, Vec3 at, Vec3 size);

float degrees_between(Quat a, Quat b);
float degrees_between(Vec3 a, Vec3 b);

using ::testing::ElementsAre;
using ::testing::IsEmpty;

}  // namespace neonhold::testing
