#include "content/animation.hpp"

#include <algorithm>

namespace neonhold {
namespace {

template <class Named>
const Named* find_named(const std::vector<Named>& all, std::string_view name) {
  const auto found = std::ranges::find(all, name, &Named::name);
  return found == all.end() ? nullptr : &*found;
}

/// A track's keys, continued without end in both directions: repeated if it loops, else held.
class Timeline {
 public:
  Timeline(const Animation& animation, const AnimationTrack& track) : animation_(animation), keys_(track.keys) {
    // A loop's key at its very end is the next round's first.
    if (animation.loop && keys_.back().time - keys_.front().time >= animation.seconds) {
      keys_ = keys_.first(keys_.size() - 1);
    }
  }

  [[nodiscard]] PartMotion at(float seconds) const {
    if (animation_.loop) seconds -= animation_.seconds * std::floor(seconds / animation_.seconds);
    const auto next = static_cast<int>(std::ranges::upper_bound(keys_, seconds, {}, &Keyframe::time) - keys_.begin());
    return {curve(&Keyframe::move, next - 1, seconds), curve(&Keyframe::turn, next - 1, seconds)};
  }

 private:
  using Channel = Vec3 Keyframe::*;

  [[nodiscard]] Keyframe key(int index) const {
    const auto count = static_cast<int>(keys_.size());
    const int kept = animation_.loop ? (index % count + count) % count : std::clamp(index, 0, count - 1);
    const int rounds = animation_.loop ? (index - kept) / count : index - kept;
    Keyframe found = keys_[kept];
    found.time += static_cast<float>(rounds) * animation_.seconds;
    return found;
  }

  [[nodiscard]] Vec3 mean_speed(Channel channel, int from) const {
    return (key(from + 1).*channel - key(from).*channel) / (key(from + 1).time - key(from).time);
  }

  /// The harmonic mean of the speeds on either side, or zero at a turning point, which rules out overshoot.
  [[nodiscard]] Vec3 speed_at(Channel channel, int index) const {
    const Vec3 before = mean_speed(channel, index - 1);
    const Vec3 after = mean_speed(channel, index);
    Vec3 speed{0};
    for (int i = 0; i < 3; ++i) {
      if (before[i] * after[i] > 0) speed[i] = 2 * before[i] * after[i] / (before[i] + after[i]);
    }
    return speed;
  }

  [[nodiscard]] Vec3 curve(Channel channel, int index, float seconds) const {
    const Keyframe from = key(index);
    const Keyframe to = key(index + 1);
    const float span = to.time - from.time;
    const float t = std::clamp((seconds - from.time) / span, 0.0F, 1.0F);
    const Vec3 bend = (1 - t) * speed_at(channel, index) - t * speed_at(channel, index + 1);
    return glm::mix(from.*channel, to.*channel, t * t * (3 - 2 * t)) + span * t * (1 - t) * bend;
  }

  const Animation& animation_;
  std::span<const Keyframe> keys_;
};

}  // namespace

std::optional<std::uint16_t> find_part(const Model& model, std::string_view name) {
  const ModelPart* part = find_named(model.parts, name);
  return part ? std::optional(static_cast<std::uint16_t>(part - model.parts.data())) : std::nullopt;
}

const ModelMarker* find_marker(const Model& model, std::string_view name) { return find_named(model.markers, name); }

const Animation* find_animation(const Model& model, std::string_view name) {
  return find_named(model.animations, name);
}

void add_animation(std::span<PartMotion> motions, const Animation& animation, float seconds, float weight) {
  for (const AnimationTrack& track : animation.tracks) {
    const PartMotion motion = Timeline(animation, track).at(seconds);
    motions[track.part].move += weight * motion.move;
    motions[track.part].turn += weight * motion.turn;
  }
}

std::vector<Pose> part_poses(const Model& model, std::span<const PartMotion> motions) {
  std::vector<Pose> poses;
  for (std::size_t i = 0; i < model.parts.size(); ++i) {
    const ModelPart& part = model.parts[i];
    const Quat rotation = rotation_from_turn(motions[i].turn);
    const Pose own{part.pivot + motions[i].move - rotation * part.pivot, rotation};
    poses.push_back(i == 0 ? own : poses[part.parent] * own);
  }
  return poses;
}

std::vector<Pose> part_poses(const Model& model, const Animation& animation, float seconds) {
  std::vector<PartMotion> motions(model.parts.size());
  add_animation(motions, animation, seconds);
  return part_poses(model, motions);
}

}  // namespace neonhold
