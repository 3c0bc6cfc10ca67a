#include "render/fixtures.hpp"

#include "content/animation.hpp"

namespace neonhold::render {
namespace {

constexpr float kSpin = 14;  // Degrees a second.
constexpr float kHurtSeconds = 0.3F;
constexpr int kHealthMarks = 20;
constexpr float kBeaconHeight = 45;    // m
constexpr float kFlareHeight = 19;     // m
constexpr float kFlareClimb = 0.8F;    // s
constexpr float kFlareLingers = 2.5F;  // s after the first enemy has come.
constexpr float kFlareBeat = 0.9F;     // s between its rings.

/// A ring of marks, which go out one by one.
void add_health_ring(Vec3 centre, float radius, float health, Vec3 light, Scene& scene) {
  for (int mark = 0; mark < kHealthMarks; ++mark) {
    const float lit = std::clamp(health * kHealthMarks - static_cast<float>(mark), 0.0F, 1.0F);
    const Vec3 from = on_circle(centre, radius, (static_cast<float>(mark) + 0.18F) / kHealthMarks);
    const Vec3 to = on_circle(centre, radius, (static_cast<float>(mark) + 0.82F) / kHealthMarks);
    const float strength = 0.08F + 0.92F * lit;
    scene.beams.push_back({from, strength, to, strength, light, 0.06F});
    for (const Vec3 end : {from, to}) scene.beams.push_back({end, lit * 0.7F, end + kUp * 0.3F, 0, light, 0.02F});
  }
}

void spin(const Model& model, std::span<PartMotion> motions, std::string_view name, double degrees) {
  if (const auto part = find_part(model, name)) motions[*part].turn.y += static_cast<float>(std::fmod(degrees, 360));
}

}  // namespace

Fixtures::Fixtures(const Content& content, const Layout& layout)
    : content_(content),
      stronghold_(content.arenas[layout.arena].stronghold),
      whole_(content.palette[content.palette.get("crystal")].color),
      failing_(content.palette[content.palette.get("danger")].color) {}

void Fixtures::observe(const View& view) {
  for (const Event& event : view.events) {
    if (event.kind == EventKind::round_stop) flares_.clear();
    if (event.kind != EventKind::gate_warning) continue;
    const Vec3 light = light_of(content_.palette[content_.enemies[event.enemy].material]);
    flares_.push_back({event.at, light, to_seconds(event.tick - 1), event.seconds + kFlareLingers});
  }
  std::erase_if(flares_, [&](const Flare& flare) { return to_seconds(view.tick) > flare.lit + flare.seconds; });
}

void Fixtures::gather(const View& view, const Moment& moment, Scene& scene) const {
  for (const Flare& flare : flares_) add_flare(flare, moment, scene);
  const std::optional<BastionDef>& def = content_.modes[view.mode].bastion;
  if (!view.bastion || !def || !stronghold_) return;
  add_crystal(view, *def, moment, scene);
  add_console(*view.bastion, *def, moment, scene);
}

void Fixtures::add_crystal(const View& view, const BastionDef& def, const Moment& moment, Scene& scene) const {
  const Vec3 foot = stronghold_->crystal;
  const float health = std::clamp(view.bastion->crystal / def.crystal_health, 0.0F, 1.0F);
  const float since_hurt = static_cast<float>(view.tick - view.bastion->crystal_hurt_at) * kTickSeconds;
  const float hurt = std::max(1 - since_hurt / kHurtSeconds, 0.0F);
  const Vec3 hue = hue_between(failing_, whole_, square(health) * (1 - hurt));
  const Model& model = content_.models[def.crystal];
  std::vector<PartMotion> motions(model.parts.size());
  if (const Animation* idle = find_animation(model, "idle"))
    add_animation(motions, *idle, static_cast<float>(moment.now));
  spin(model, motions, "gem", moment.now * kSpin);
  spin(model, motions, "shards", moment.now * kSpin * -2);
  Figure figure = figure_of(def.crystal, {foot, {}}, part_poses(model, motions));
  for (PartPose& part : std::span(figure.parts).subspan(1)) {
    part.tint = hue;
    part.heat = 0.8F + hurt * 2;
    part.dissolve = health > 0 ? 0 : 0.55F;
  }
  scene.figures.push_back(std::move(figure));

  const Vec3 top = foot + kUp * def.crystal_height;
  add_health_ring(foot + kUp * 0.08F, def.crystal_radius + 0.55F, health, hue * 2.5F, scene);
  if (health == 0) return;
  scene.beams.push_back({top, 0.8F, top + kUp * kBeaconHeight, 0, hue * (2 + 3 * hurt), 0.12F});
  scene.lights.push_back({(foot + top) / 2.0F, 10, hue * (1.6F + 2 * hurt)});
}

void Fixtures::add_console(const BastionView& bastion, const BastionDef& def, const Moment& moment,
                           Scene& scene) const {
  const Pose pose{stronghold_->console.at, rotation_about(kUp, stronghold_->console.yaw)};
  const Model& model = content_.models[def.console];
  std::vector<PartMotion> motions(model.parts.size());
  // The arrow of `start` points to the right from either side.
  if ((pose.inverse() * moment.head.position).z < 0) spin(model, motions, "start", 180);
  Figure figure = figure_of(def.console, pose, part_poses(model, motions));
  if (PartPose* hidden = part_named(content_, figure, bastion.running ? "start" : "stop")) hidden->dissolve = 1;
  if (PartPose* button = part_named(content_, figure, "button")) button->heat = bastion.at_console ? 4 : 0;
  figure.heat = bastion.at_console ? 0.5F : 0;
  scene.figures.push_back(std::move(figure));
}

/// It climbs above the hills and hangs there, while rings spread from the gate.
void Fixtures::add_flare(const Flare& flare, const Moment& moment, Scene& scene) {
  const float age = std::max(static_cast<float>(moment.now - flare.lit), 0.0F);
  const float left = std::clamp(flare.seconds - age, 0.0F, 1.0F);
  const Vec3 top = flare.at + kUp * kFlareHeight * (1 - square(1 - std::min(age / kFlareClimb, 1.0F)));
  const Vec3 light = flare.light * left;
  scene.beams.push_back({flare.at, 0.4F * left, top, left, flare.light * 2.0F, 0.4F});
  scene.glows.push_back({top, 9, light * 2.5F, 4, 0.125F + age * 0.04F, 0.5F});
  scene.lights.push_back({flare.at + kUp * 3.0F, 14, light * 1.5F});
  const float beat = std::fmod(age, kFlareBeat);
  scene.rings.push_back({flare.at + kUp * 0.3F, beat, kUp, 6, light, kFlareBeat, 0, 0.3F});
  scene.sparks.push_back({top, beat, -kUp * 0.3F, 18, light * 2.0F, kFlareBeat, 1, 0.12F, 0,
                          static_cast<std::uint32_t>(age / kFlareBeat)});
}

}  // namespace neonhold::render
