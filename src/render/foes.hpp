#pragma once

#include "render/figures.hpp"
#include "render/trails.hpp"

namespace neonhold::render {

/// What takes the place of a foe's colours: black if it is no variant.
Vec3 tint_of(const Content& content, EnemyId enemy, std::optional<VariantId> variant);

/// Bastion's enemies: their walk and blows, shields and swords, wounds and ragdolls.
class Foes {
 public:
  Foes(const Content& content, const Meshes& meshes, const Trails& trails);
  void gather(const View& view, const Moment& moment, Scene& scene) const;

 private:
  /// One foe, while it is drawn.
  struct Subject {
    const FoeView& foe;
    const EnemyDef& def;
    const Moment& moment;
    Pose pose;
    Vec3 tint;
    Vec3 light;
    float range = 0;  // m
    float hurt = 0;   // From 1 down to 0 after a wound.
  };

  [[nodiscard]] Figure walker(const Subject& subject, Scene& scene) const;
  [[nodiscard]] Figure ball(const Subject& subject, Scene& scene) const;
  [[nodiscard]] static Figure ragdoll(const Subject& subject);
  void add_sword(const Subject& subject, Scene& scene) const;
  static void add(const Subject& subject, Figure figure, Scene& scene);
  static void add_health_bar(const Subject& subject, Scene& scene);

  const Content& content_;
  const Meshes& meshes_;
  const Trails& trails_;
  Rim candidate_;
};

}  // namespace neonhold::render
