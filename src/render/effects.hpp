#pragma once

#include <deque>
#include <map>

#include "core/random.hpp"
#include "render/meshes.hpp"
#include "view/view.hpp"

namespace neonhold::render {

/// Turns events into sparks, rings, shards, blasts and flashes. Each is kept as it was born, and drawn from its age.
class Effects {
 public:
  Effects(const Content& content, const Layout& layout, const Meshes& meshes);

  void observe(const View& view, const RenderOptions& options);
  void reset();
  void gather(const View& view, const Moment& moment, Scene& scene) const;

 private:
  struct Flash {
    Glow glow;
    float light_radius = 0;  // m. 0 lights nothing.
    float life = 0.1F;       // s
  };

  struct Blast {
    Ball ball;
    float life = 0.5F;  // s
  };

  /// The newest few thousand of something, each with the time at which it was born.
  template <class Item>
  using Born = std::deque<std::pair<double, Item>>;

  void start(const Event& event, const View& view);
  void impact(const Event& event);
  void wound(const Event& event);
  void shatter(const Event& event);
  void explode(const Event& event);
  void deflect(const Event& event, WeaponId blade);
  void arrive(const Event& event);
  // Bastion's are in foe_effects.cpp.
  /// False if the event is left to the horde's effects.
  bool start_for_bastion(const Event& event, const View& view);
  void cut(const Event& event);
  void fell(const Event& event);
  void clash(const Event& event);
  void stamp(const Event& event);
  void chip_crystal(const Event& event, const View& view);
  void materialise(Vec3 foot, float height, Vec3 light);
  void gather_emps(const View& view, const Moment& moment, Scene& scene) const;

  /// Adds an effect of this size to the clutter round the player, and returns the share of it to show.
  float make_room(Vec3 at, float size);
  /// Whether a large flash may go off now, which uses up the allowance.
  bool allow_large_flash();
  void emit(Born<Emitter>& list, Emitter emitter, int copies = 1);
  void flash(const Flash& flash);
  [[nodiscard]] Vec3 light_of(const Cause& cause) const;
  [[nodiscard]] Vec3 light_of(EnemyId enemy) const;
  [[nodiscard]] std::optional<VariantId> variant_of(EntityId foe) const;
  /// In its variant's colour.
  [[nodiscard]] Vec3 light_of_foe(const Event& event) const;

  const Content& content_;
  const std::optional<Stronghold>& stronghold_;
  const Meshes& meshes_;
  Vec3 emp_light_;
  Random random_{0};
  bool limit_flashes_ = true;
  float flash_strength_ = 1;
  double now_ = 0;  // s: the start of the tick of the event in hand.
  double last_large_flash_ = -1;
  double observed_ = 0;  // s, of the last View.
  Vec3 eye_;
  float clutter_ = 0;  // Recent effects, by how much of the view they took. At 1, new ones are halved.
  Born<Emitter> sparks_, rings_;
  std::vector<Born<Emitter>> shatters_;  // By enemy.
  Born<Flash> flashes_;
  Born<Blast> blasts_;
  std::map<EntityId, VariantId>
      variants_;  // Of the foes in the last two Views: a shattered one is in this one no more.
};

}  // namespace neonhold::render
