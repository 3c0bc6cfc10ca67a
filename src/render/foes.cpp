#include "render/foes.hpp"

#include "view/foe_pose.hpp"

namespace neonhold::render {
namespace {

constexpr float kHurtSeconds = 0.14F;
constexpr float kDoubledRange = 22;    // m at which its glow has doubled, to make up for its thinning edges.
constexpr float kDissolveFrom = 0.7F;  // The share of its time dead.
constexpr Vec3 kElbow{0.8F, -1, 0.3F};

/// From 0 to 1 through the windup, and 1 in the strike.
float menace_of(const FoeView& foe) {
  if (foe.state == EnemyState::windup) return 0.25F + 0.75F * foe.progress;
  if (foe.state == EnemyState::recover) return std::max(1 - foe.progress * 5, 0.0F);
  return foe.state == EnemyState::strike ? 1 : 0;
}

/// On a screen every foe in a sword's reach is a candidate, so it is picked out only for empty hands.
bool is_offered(const View& view, const FoeView& foe) {
  const bool armed = std::ranges::contains(view.grabs, Holder{view.player.id, Holder::Kind::right}, &GrabView::by);
  return (view.player.tracked || !armed) && std::ranges::contains(view.hands, foe.id, &HandView::candidate);
}

/// A star that grows, inside a diamond that closes on it as the blow comes.
void add_warning(const FoeView& foe, Vec3 at, float size, Vec3 light, Scene& scene) {
  const float menace = menace_of(foe);
  if (menace == 0) return;
  scene.glows.push_back({at, size * (0.5F + 0.6F * menace), light * menace * 1.2F, 4, 0.125F + menace * 0.12F});
  scene.lights.push_back({at, size * 7, light * menace * 0.8F});
  if (foe.state != EnemyState::windup) return;
  scene.glows.push_back(
      {.at = at, .radius = size * (1.7F - foe.progress), .color = light * menace * 0.3F, .ring = 2.5F});
}

}  // namespace

Vec3 tint_of(const Content& content, EnemyId enemy, std::optional<VariantId> variant) {
  if (!variant) return Vec3(0);
  const float own_glow = std::max(content.palette[content.enemies[enemy].material].glow, 0.1F);
  return light_of(content.palette[content.variants[*variant].material]) / own_glow;
}

Foes::Foes(const Content& content, const Meshes& meshes, const Trails& trails)
    : content_(content),
      meshes_(meshes),
      trails_(trails),
      candidate_{light_of(content.palette[content.palette.get("outline")])} {}

void Foes::gather(const View& view, const Moment& moment, Scene& scene) const {
  for (const FoeView& foe : view.foes) {
    const EnemyDef& def = content_.enemies[foe.def];
    const Pose pose = moment.between(foe.pose, foe.previous);
    const Vec3 centre = foe.limbs.empty() ? pose.position : foe.limbs.front().position;
    const bool shattered = foe.state == EnemyState::dead && foe.limbs.empty();
    if (shattered || !moment.sees(centre, meshes_[def.model].radius * 2 + 1)) continue;
    const Vec3 light =
        light_of(content_.palette[foe.variant ? content_.variants[*foe.variant].material : def.material]);
    const float range = glm::distance(centre, moment.head.position);
    const float hurt = std::max(1 - static_cast<float>(view.tick - foe.hurt_at) * kTickSeconds / kHurtSeconds, 0.0F);
    const Subject subject{foe, def, moment, pose, tint_of(content_, foe.def, foe.variant), light, range, hurt};

    const auto living = [&] { return def.foe->height > 0 ? walker(subject, scene) : ball(subject, scene); };
    Figure body = foe.limbs.empty() ? living() : ragdoll(subject);
    if (is_offered(view, foe)) body.rim = candidate_;
    add(subject, std::move(body), scene);
    if (foe.sword) add_sword(subject, scene);
    const bool on_hud = !view.player.tracked && def.foe->multiplier < 1;
    if (foe.health > 0 && foe.health < 1 && !on_hud) add_health_bar(subject, scene);
  }
}

Figure Foes::walker(const Subject& subject, Scene& scene) const {
  const Model& model = content_.models[subject.def.model];
  FoeView foe = subject.foe;
  foe.travelled -= glm::length(level(foe.velocity)) * subject.moment.seconds_before;
  std::vector<Pose> parts = part_poses(model, foe_motions(model, foe, static_cast<float>(subject.moment.now)));
  if (foe.sword) {
    const Vec3 grip = subject.moment.between(*foe.sword, foe.previous_sword).position;
    reach(model, parts, "right_hand", subject.pose.inverse() * grip, kElbow);
  }
  Figure figure = figure_of(subject.def.model, subject.pose, parts);
  if (const ModelMarker* hand = find_marker(model, "right_hand")) {
    figure.parts[hand->part].heat = 2.5F * menace_of(foe);
    figure.parts[model.parts[hand->part].parent].heat = 1.2F * menace_of(foe);
    add_warning(foe, subject.pose * (parts[hand->part] * hand->at), subject.def.radius * 1.7F, subject.light, scene);
  }
  return figure;
}

Figure Foes::ball(const Subject& subject, Scene& scene) const {
  const FoeView& foe = subject.foe;
  if (const auto& shields = subject.def.foe->shields; shields && foe.shields > 0) {
    for (const Pose& plate : shield_plates(*shields, foe.shields, foe.sideways)) {
      add(subject, figure_at_rest(content_, shields->plate, subject.pose * plate), scene);
    }
  }
  const Pose axis{{}, rotation_about(kForward, foe.sideways ? 90 : 0)};
  Figure figure = figure_at_rest(content_, subject.def.model, subject.pose * axis);
  figure.heat = 2 * menace_of(foe);
  add_warning(foe, subject.pose.position, subject.def.radius * 2.4F, subject.light * 0.6F, scene);
  return figure;
}

Figure Foes::ragdoll(const Subject& subject) {
  const FoeView& foe = subject.foe;
  Figure figure{subject.def.model};
  for (std::size_t i = 0; i < foe.limbs.size(); ++i) {
    figure.parts.emplace_back(subject.moment.between(foe.limbs[i], foe.previous_limbs[i]));
  }
  return figure;
}

void Foes::add_sword(const Subject& subject, Scene& scene) const {
  const FoeView& foe = subject.foe;
  Figure sword =
      figure_at_rest(content_, subject.def.foe->fencing->sword, subject.moment.between(*foe.sword, foe.previous_sword));
  sword.heat = 1.5F * menace_of(foe);
  if (foe.state != EnemyState::dead) trails_.add(foe.id, sword, subject.light, scene);
  add(subject, std::move(sword), scene);
}

/// The dead go dim at once, so that nobody fights them, and at last drift apart.
void Foes::add(const Subject& subject, Figure figure, Scene& scene) {
  recolor(figure, subject.tint);
  // One that fills the picture flashes less white, or the whole picture would.
  figure.flash = subject.hurt * glm::mix(0.15F, 0.8F, glm::smoothstep(8.0F, 50.0F, subject.range / subject.def.radius));
  figure.heat += subject.hurt * 2.5F + std::min(subject.range / kDoubledRange, 3.0F);
  if (subject.foe.state == EnemyState::dead) {
    const float dissolve = std::max(subject.foe.progress - kDissolveFrom, 0.0F) / (1 - kDissolveFrom);
    figure.heat = dissolve * 2 - 0.72F * glm::smoothstep(0.0F, 0.15F, subject.foe.progress);
    for (PartPose& part : figure.parts) part.dissolve = dissolve;
  }
  scene.figures.push_back(std::move(figure));
}

void Foes::add_health_bar(const Subject& subject, Scene& scene) {
  const EnemyDef& def = subject.def;
  const Vec3 middle =
      subject.pose.position + kUp * (std::max(def.foe->height / 2, def.radius * 1.5F) + def.radius * 0.6F);
  const Vec3 half = unit_or(glm::cross(middle - subject.moment.head.position, kUp), kRight) * def.radius * 0.8F;
  const Vec3 left = middle - half + half * 2.0F * subject.foe.health;
  const float width = 0.005F * subject.range;
  scene.beams.push_back({left, 0.8F, middle + half, 0.8F, subject.light * 0.06F, width});
  scene.beams.push_back({middle - half, 1, left, 1, subject.light, width});
}

}  // namespace neonhold::render
