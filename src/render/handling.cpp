#include "render/handling.hpp"

#include "core/random.hpp"
#include "render/first_person.hpp"
#include "view/wielders.hpp"

namespace neonhold::render {
namespace {

constexpr float kInHand = 1.5F;  // m. What is further is still gliding to the hand, and does not turn with it.
constexpr float kFlashSize = 0.8F;
constexpr int kSteamPuffs = 4;
constexpr float kSteamSeconds = 0.6F;
constexpr float kHoldSpacing = 0.45F;  // m
constexpr float kHoldSize = 0.08F;     // m from its middle to an end.
constexpr float kMostHolds = 400;      // On one face. A larger one has them further apart.

Pose place_of(const View& view, const PropView& prop, const Moment& moment, const LateHands& hands) {
  const GrabView* grab = hand_on(view, prop.id);
  if (grab != nullptr && grab->by.id == view.player.id && !view.hands.empty()) {
    const auto side = static_cast<std::size_t>(grab->by.kind);
    const Pose in_hand = view.hands.at(side).pose.inverse() * prop.pose;
    if (hands.at(side) && glm::length(in_hand.position) < kInHand) return *hands.at(side) * in_hand;
  }
  return moment.between(prop.pose, prop.previous);
}

/// The weapon whose body a prop is, if either rig has it.
const WeaponView* weapon_of(const View& view, const PropView& prop) {
  for (const PlayerView* rig : {&view.player, view.bastion ? &view.bastion->other.player : &view.player}) {
    const auto found = std::ranges::find(rig->weapons, prop.id, &WeaponView::prop);
    if (found != rig->weapons.end()) return &*found;
  }
  return nullptr;
}

void add_hold(Model& model, const Pose& place, MaterialId material) {
  constexpr std::array kOutline{Vec2(-1, 0.35F), Vec2(1, 0.35F), Vec2(0.6F, -0.35F), Vec2(-0.6F, -0.35F)};
  for (std::size_t corner = 0; corner < kOutline.size(); ++corner) {
    const auto point = [&](std::size_t index) {
      return place * Vec3(kOutline.at(index % kOutline.size()) * kHoldSize, 0);
    };
    model.edges.push_back({point(corner), point(corner + 1), material});
  }
}

/// `face` has its +Z outward, and `size` is along its X and Y.
void add_holds_to_face(Model& model, const Pose& face, Vec2 size, MaterialId material) {
  const float spacing = std::max(kHoldSpacing, std::sqrt(size.x * size.y / kMostHolds));
  const Vec2 count = glm::min(glm::round(size / spacing), kMostHolds);
  Random random(model.edges.size());
  for (int index = 0; index < static_cast<int>(count.x * count.y); ++index) {
    const int row = index / static_cast<int>(count.x);
    const Vec3 jitter = random.in_ball();
    const Vec2 cell =
        Vec2(index % static_cast<int>(count.x), row) + Vec2(row % 2 == 0 ? 0.4F : 0.6F, 0.5F) + Vec2(jitter) * 0.12F;
    add_hold(model, face * Pose{Vec3((cell / count - 0.5F) * size, 0.002F), rotation_about(kForward, jitter.z * 25)},
             material);
  }
}

}  // namespace

Handling::Handling(const Content& content, const Meshes& meshes, const Trails& trails)
    : content_(content),
      meshes_(meshes),
      trails_(trails),
      candidate_{light_of(content.palette[content.palette.get("outline")])},
      overheat_(content.palette[content.palette.get("overheat")].color) {}

void Handling::observe(const View& view) {
  for (const Event& event : view.events) {
    if (event.kind != EventKind::fire) continue;
    const auto grab = std::ranges::find(view.grabs, event.by, &GrabView::by);
    if (grab != view.grabs.end()) fired_[grab->id] = to_seconds(event.tick - 1);
  }
}

void Handling::gather(const View& view, const Moment& moment, const LateHands& hands, Scene& scene) const {
  for (const PropView& prop : view.props) {
    const PropDef& def = content_.props[prop.def];
    const Pose pose = place_of(view, prop, moment, hands);
    if (!moment.sees(pose.position, meshes_[def.model].radius * 2)) continue;
    Figure figure = figure_at_rest(content_, def.model, pose);
    figure.rim = rim_of(view, prop);
    // Its edges are made for arm's length, and would fade away across a courtyard.
    figure.heat = std::clamp(glm::distance(pose.position, moment.head.position) / 2 - 1, 0.0F, 2.0F);
    if (def.weapon) arm(view, prop, moment, figure, scene);
    scene.figures.push_back(std::move(figure));
  }
}

std::optional<Rim> Handling::rim_of(const View& view, const PropView& prop) const {
  if (std::ranges::contains(view.hands, prop.id, &HandView::candidate)) return candidate_;
  const PlayerView* wielder = wielder_of(view, prop);
  if (wielder == nullptr || wielder == &view.player) return std::nullopt;
  return rim_of_rig(content_, *wielder);
}

void Handling::arm(const View& view, const PropView& prop, const Moment& moment, Figure& figure, Scene& scene) const {
  const PropDef& def = content_.props[prop.def];
  const WeaponDef& weapon = content_.weapons[*def.weapon];
  const Vec3 light = light_of(content_.palette[weapon.material]);
  trails_.add(prop.id, figure, light * 1.5F, scene);
  if (def.sounds.hum) scene.lights.push_back({figure.pose * (def.bounds.low * 0.6F), 3.5F, light * 0.6F});
  if (const WeaponView* state = weapon_of(view, prop)) show_heat(*state, moment, figure, scene);
  if (const auto fired = fired_.find(prop.id); fired != fired_.end()) {
    add_muzzle_flash({weapon, light, figure.pose * Pose{def.muzzle, {}}, fired->second, kFlashSize}, moment.now, scene,
                     scene);
  }
}

/// The part `heat` reddens as the pool empties, and an overheated gun spits until it has cooled.
void Handling::show_heat(const WeaponView& weapon, const Moment& moment, Figure& figure, Scene& scene) const {
  PartPose* part = part_named(content_, figure, "heat");
  if (part == nullptr) return;
  const WeaponDef& def = content_.weapons[weapon.def];
  const float spent = 1 - weapon.pool / def.pool;
  const float hot = weapon.overheated ? 1 : spent * (2 - spent) * 0.95F;
  part->tint = hue_between(content_.palette[def.material].color, overheat_, hot);
  part->heat = spent * 1.5F;
  for (int puff = 0; weapon.overheated && puff < kSteamPuffs; ++puff) {
    const float along = (static_cast<float>(puff) + 1) / (kSteamPuffs + 1);
    const double cycles = moment.now / kSteamSeconds + along;
    scene.sparks.push_back({.at = figure.pose * (def.held->muzzle * Vec3(1, 1.3F, along)),
                            .age = static_cast<float>(glm::fract(cycles)) * kSteamSeconds,
                            .direction = kUp,
                            .speed = 3,
                            .color = overheat_ * 9.0F,
                            .life = kSteamSeconds,
                            .scatter = 0.35F,
                            .width = 0.004F,
                            .seed = static_cast<std::uint32_t>(cycles + 1) * kSteamPuffs + puff});
  }
}

void add_holds(Model& model, const Box& box, MaterialId material) {
  for (int side = 0; side < 4; ++side) {
    const Quat turn = rotation_about(kUp, 90.0F * static_cast<float>(side));
    const Vec3 size = side % 2 == 0 ? box.size : Vec3(box.size.z, box.size.y, box.size.x);
    add_holds_to_face(model, box.pose * Pose{turn * Vec3(0, 0, size.z / 2), turn}, Vec2(size), material);
  }
}

}  // namespace neonhold::render
