#pragma once

#include <map>

#include "render/rigs.hpp"
#include "render/trails.hpp"

namespace neonhold::render {

/// The props: a held one where its hand is drawn, a gun's flash and heat, a blade's trail, and the outlines.
class Handling {
 public:
  Handling(const Content& content, const Meshes& meshes, const Trails& trails);

  void observe(const View& view);
  void reset() { fired_.clear(); }
  void gather(const View& view, const Moment& moment, const LateHands& hands, Scene& scene) const;

 private:
  [[nodiscard]] std::optional<Rim> rim_of(const View& view, const PropView& prop) const;
  void arm(const View& view, const PropView& prop, const Moment& moment, Figure& figure, Scene& scene) const;
  void show_heat(const WeaponView& weapon, const Moment& moment, Figure& figure, Scene& scene) const;

  const Content& content_;
  const Meshes& meshes_;
  const Trails& trails_;
  Rim candidate_;
  Vec3 overheat_;
  std::map<EntityId, double> fired_;  // s, by prop.
};

/// Rows of holds on each upright face of a climbable box.
void add_holds(Model& model, const Box& box, MaterialId material);

}  // namespace neonhold::render
