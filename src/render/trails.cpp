#include "render/trails.hpp"

#include "content/animation.hpp"
#include "view/wielders.hpp"

namespace neonhold::render {
namespace {

constexpr float kSeconds = 0.16F;
constexpr float kPieceLength = 0.08F;  // m, at the tip.
constexpr int kMostPieces = 8;         // Between two samples.
constexpr int kStrands = 12;
constexpr float kSlowest = 3;  // m/s of the tip, that leave a trail.
constexpr float kFastest = 8;  // m/s that leave a full one.

/// The blade at one moment of its trail.
struct Rung {
  Pose pose;
  float age = 0;  // 0 to 1.
};

void add_strands(const Rung& newer, const Rung& older, Vec3 tip, Vec3 light, float strength, Scene& scene) {
  for (int strand = 0; strand < kStrands; ++strand) {
    const float inward = static_cast<float>(strand) / kStrands;
    const Vec3 point = tip * (1 - inward * (0.25F + 0.35F * inward));
    const Vec2 left = glm::max(1.0F - Vec2(newer.age, older.age) - inward * 0.85F, 0.0F) * strength;
    if (left.x <= 0) return;
    scene.beams.push_back({newer.pose * point, left.x, older.pose * point, left.y, light, 0.009F * (1.1F - inward)});
  }
}

}  // namespace

void Trails::observe(const View& view) {
  const double now = to_seconds(view.tick);
  for (const PropView& prop : view.props) {
    const PlayerView* wielder = wielder_of(view, prop);
    const Pose frame = wielder != nullptr ? hands_frame(*wielder) : Pose{};
    note(prop.id, content_.props[prop.def].model, wielder != nullptr ? wielder->id : kNoEntity,
         {now, frame.inverse() * prop.pose});
  }
  for (const FoeView& foe : view.foes) {
    if (!foe.sword) continue;
    note(foe.id, content_.enemies[foe.def].foe->fencing->sword, foe.id, {now, foe.pose.inverse() * *foe.sword});
  }
  std::erase_if(paths_, [&](const auto& entry) { return entry.second.samples.front().time != now; });
}

void Trails::note(EntityId id, ModelId model, EntityId wielder, const Sample& sample) {
  if (find_marker(content_.models[model], "tip") == nullptr) return;
  Path& path = paths_[id];
  std::deque<Sample>& samples = path.samples;
  const bool changed_hands = std::exchange(path.wielder, wielder) != wielder;
  if (changed_hands || (!samples.empty() && sample.time < samples.front().time)) samples.clear();
  if (samples.empty() || sample.time > samples.front().time) samples.push_front(sample);
  while (samples.size() > 2 && sample.time - samples.end()[-2].time > kSeconds) samples.pop_back();
}

void Trails::add(EntityId id, const Figure& blade, Vec3 light, Scene& scene) const {
  const auto path = paths_.find(id);
  if (path == paths_.end()) return;
  const std::deque<Sample>& samples = path->second.samples;
  const Vec3 tip = find_marker(content_.models[blade.model], "tip")->at;
  const Pose to_world = blade.pose * samples.front().pose.inverse();
  for (std::size_t i = 1; i < samples.size(); ++i) {
    const Sample& newer = samples[i - 1];
    const Sample& older = samples[i];
    const float length = glm::distance(newer.pose * tip, older.pose * tip);
    const float strength = glm::smoothstep(kSlowest, kFastest, length / static_cast<float>(newer.time - older.time));
    const int pieces = std::min(static_cast<int>(length / kPieceLength) + 1, kMostPieces);
    const auto rung = [&](int piece) {
      const float share = static_cast<float>(piece) / static_cast<float>(pieces);
      const auto age = static_cast<float>(samples.front().time - std::lerp(newer.time, older.time, share));
      return Rung{to_world * blend(newer.pose, older.pose, share), age / kSeconds};
    };
    for (int piece = 0; piece < pieces; ++piece) add_strands(rung(piece), rung(piece + 1), tip, light, strength, scene);
  }
}

}  // namespace neonhold::render
