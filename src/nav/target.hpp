#pragma once

#include <span>

#include "core/hash.hpp"
#include "core/sweep.hpp"
#include "nav/flow_field.hpp"
#include "nav/navigation.hpp"

namespace neonhold {

/// Something that enemies hunt, with the flow fields that all its hunters share.
class Target {
 public:
  explicit Target(const Navigation& navigation);

  /// Call once a tick, before the flows advance.
  void move(const Capsule& body, Vec3 velocity, bool standing);

  [[nodiscard]] const Capsule& body() const { return body_; }
  [[nodiscard]] Vec3 velocity() const { return velocity_; }
  /// The ground island that it stands on or last stood on.
  [[nodiscard]] int island() const { return island_; }
  /// It stands where no walker from the play area can come near.
  [[nodiscard]] bool perched() const { return perched_; }
  /// Where its feet will be in `seconds` if it runs on, stopping short of scenery.
  [[nodiscard]] Vec3 feet_after(float seconds) const;
  /// The point `altitude` above these feet, or as high as the roof allows.
  [[nodiscard]] Vec3 hover_point(Vec3 feet, float altitude) const;

  [[nodiscard]] const Flow& ground_flow() const { return ground_flow_; }
  [[nodiscard]] const Flow& air_flow() const { return air_flow_; }
  void advance_ground_flow(int tier) { ground_flow_.advance(tier, ground_sinks_); }
  void advance_air_flow(int tier) { air_flow_.advance(tier, air_sinks_); }

  void hash(Hasher& hasher) const;

 private:
  void find_ground_sinks();
  void find_air_sink();

  const Navigation* navigation_;
  Capsule body_;
  Vec3 velocity_;
  int island_;
  bool perched_ = false;
  bool standing_ = false;
  int moves_ = 0;
  Sinks ground_sinks_{kNoNode, kNoNode};
  Sinks air_sinks_{kNoNode, kNoNode};
  Flow ground_flow_;
  Flow air_flow_;
};

/// The index of the target nearest to a point. There must be one.
inline std::size_t nearest_target(std::span<const Target> targets, Vec3 point) {
  const auto distance = [&](const Target& target) { return length_squared(target.body().feet - point); };
  return std::ranges::min_element(targets, {}, distance) - targets.begin();
}

}  // namespace neonhold
