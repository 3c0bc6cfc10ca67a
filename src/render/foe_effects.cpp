// Bastion's effects. They happen at arm's length, so their sparks are slow: fast ones fade near the eye.
#include "render/effects.hpp"
#include "render/foes.hpp"

namespace neonhold::render {
namespace {

constexpr Vec3 kHotMetal{4, 2.6F, 0.9F};
constexpr float kNearSpeed = 7;       // m/s
constexpr float kShakesGround = 500;  // kg
constexpr int kArrivalRings = 4;

}  // namespace

bool Effects::start_for_bastion(const Event& event, const View& view) {
  const std::optional<FoeDef>& foe = content_.enemies[event.enemy].foe;
  const Vec3 own_light = render::light_of(content_.palette[content_.rigs[view.player.def].material]);
  switch (event.kind) {
    case EventKind::block: clash(event); return true;
    case EventKind::crystal_hurt: chip_crystal(event, view); return true;
    case EventKind::respawn:
    case EventKind::teleport:
      materialise(event.at, event.kind == EventKind::respawn ? 1.8F : 0, own_light);
      return true;
    default: break;
  }
  if (!foe) return false;
  switch (event.kind) {
    case EventKind::spawn: materialise(event.at - kUp * foe->ride(), foe->ride() * 2, light_of_foe(event)); return true;
    case EventKind::damage: cut(event); return true;
    case EventKind::kill: fell(event); return true;
    case EventKind::attack: stamp(event); return true;
    default: return false;
  }
}

/// A blow on armour that takes little gives a few dull sparks, and one on the head a star.
void Effects::cut(const Event& event) {
  const bool glancing = !event.head && content_.enemies[event.enemy].foe->multiplier < 0.5F;
  const Vec3 back = -unit_or(event.direction, Vec3(0));
  emit(sparks_,
       {.at = event.at,
        .direction = back * 0.4F,
        .speed = kNearSpeed,
        .color = glancing ? kHotMetal * 0.4F : Vec3(3.5F),
        .life = glancing ? 0.25F : 0.5F,
        .width = 0.012F,
        .shimmer = glancing ? 0.0F : 1.0F},
       glancing ? 1 : 2 + static_cast<int>(std::min(event.amount, 80.0F) / 30));
  if (glancing) return;
  const float size = (event.head ? 1.8F : 1) * (0.2F + 0.04F * glm::distance(event.at, eye_));
  flash({{event.at, size, light_of_foe(event) + 1.0F, 6, random_.unit(), event.head ? 0.8F : 0.0F}, 3, 0.16F});
}

/// A ball shatters with its shields. One that stands falls as a ragdoll instead.
void Effects::fell(const Event& event) {
  const EnemyDef& def = content_.enemies[event.enemy];
  const Vec3 light = light_of_foe(event);
  const float share = make_room(event.at, 0.06F);
  emit(sparks_,
       {.at = event.at,
        .direction = kUp * 0.3F,
        .speed = kNearSpeed,
        .color = light * 1.4F,
        .life = 0.9F,
        .width = 0.04F * def.radius,
        .share = share},
       3);
  emit(rings_, {.at = event.at,
                .direction = unit_or(eye_ - event.at, kUp),
                .speed = def.radius * 3,
                .color = light,
                .life = 0.35F,
                .width = 0.03F});
  flash({{event.at, def.radius * 2.5F, light * share, 5, random_.unit()}, 6, 0.2F});
  if (def.foe->height > 0) return;
  emit(shatters_[event.enemy.index],
       {.at = event.at,
        .direction = limit_length(event.direction, 6),
        .speed = 6,
        .color = tint_of(content_, event.enemy, variant_of(event.id)),
        .life = 1.6F},
       2);
}

void Effects::clash(const Event& event) {
  const Vec3 back = unit_or(eye_ - event.at, kUp);
  const float size = 0.22F + 0.04F * glm::distance(event.at, eye_);
  emit(sparks_,
       {.at = event.at,
        .direction = kUp * 0.3F,
        .speed = kNearSpeed,
        .color = kHotMetal * 1.5F,
        .life = 0.6F,
        .width = 0.009F},
       4);
  emit(rings_, {.at = event.at, .direction = back, .speed = size, .color = kHotMetal, .life = 0.22F, .width = 0.015F});
  flash({{event.at, size, kHotMetal * 1.5F, 7, random_.unit()}, allow_large_flash() ? 4.0F : 0.0F, 0.14F});
}

/// A heavy foe's blow sends a ring along the ground as it lands.
void Effects::stamp(const Event& event) {
  const EnemyDef& def = content_.enemies[event.enemy];
  if (def.foe->mass < kShakesGround) return;
  const Vec3 ahead = unit_or(level(event.direction), Vec3(0)) * (def.radius + def.foe->attack.reach / 2);
  const Vec3 at = event.at + ahead + kUp * (0.15F - def.foe->ride());
  const Vec3 light = light_of_foe(event);
  now_ += def.foe->attack.strike;
  emit(rings_,
       {.at = at, .direction = kUp, .speed = def.foe->attack.reach * 2, .color = light, .life = 0.6F, .width = 0.14F});
  emit(sparks_, {.at = at, .direction = kUp * 0.8F, .speed = kNearSpeed, .color = light, .life = 0.8F, .width = 0.025F},
       3);
}

void Effects::chip_crystal(const Event& event, const View& view) {
  const std::optional<BastionDef>& def = content_.modes[view.mode].bastion;
  if (!def || !stronghold_) return;
  const Vec3 centre = stronghold_->crystal + kUp * def->crystal_height / 2.0F;
  const Vec3 out = unit_or(level(event.at - centre), kForward);
  const Vec3 at = centre + out * def->crystal_radius * 0.75F;
  const Vec3 light = render::light_of(content_.palette[content_.palette.get("crystal")]);
  emit(sparks_,
       {.at = at, .direction = out * 0.6F, .speed = kNearSpeed, .color = light * 1.5F, .life = 0.9F, .width = 0.025F},
       3);
  emit(rings_, {.at = centre, .direction = kUp, .speed = 3.5F, .color = light, .life = 0.6F, .width = 0.08F});
  flash({{at, 1, light, 6, random_.unit()}, 0, 0.2F});
}

/// Rings that open one after another from the ground up.
void Effects::materialise(Vec3 foot, float height, Vec3 light) {
  for (int ring = 0; ring < (height > 0 ? kArrivalRings : 1); ++ring) {
    const Vec3 at = foot + kUp * (0.1F + height * static_cast<float>(ring) / kArrivalRings);
    emit(rings_,
         {.at = at, .direction = kUp, .speed = 0.8F + height * 0.3F, .color = light, .life = 0.6F, .width = 0.07F});
    now_ += 0.07;
  }
}

std::optional<VariantId> Effects::variant_of(EntityId foe) const {
  const auto found = variants_.find(foe);
  return found != variants_.end() ? std::optional(found->second) : std::nullopt;
}

Vec3 Effects::light_of_foe(const Event& event) const {
  const std::optional<VariantId> variant = variant_of(event.id);
  return variant ? render::light_of(content_.palette[content_.variants[*variant].material]) : light_of(event.enemy);
}

}  // namespace neonhold::render
