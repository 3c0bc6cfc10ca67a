#pragma once

#include <deque>
#include <map>

#include "render/scene.hpp"
#include "view/view.hpp"

namespace neonhold::render {

/// The sheet of light that a fast blade leaves. A blade is any prop or foe's sword whose model has a marker `tip`.
/// It is followed relative to its wielder, so that walking and turning leave none.
class Trails {
 public:
  explicit Trails(const Content& content) : content_(content) {}

  void observe(const View& view);
  void reset() { paths_.clear(); }
  /// Adds the trail behind `blade`, which is the picture of that prop or of that foe's sword.
  void add(EntityId id, const Figure& blade, Vec3 light, Scene& scene) const;

 private:
  struct Sample {
    double time = 0;  // s
    Pose pose;
  };

  struct Path {
    EntityId wielder = kNoEntity;
    std::deque<Sample> samples;  // Newest first.
  };

  void note(EntityId id, ModelId model, EntityId wielder, const Sample& sample);

  const Content& content_;
  std::map<EntityId, Path> paths_;
};

}  // namespace neonhold::render
