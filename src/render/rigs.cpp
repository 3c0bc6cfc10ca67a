#include "render/rigs.hpp"

#include "content/animation.hpp"
#include "view/wielders.hpp"

namespace neonhold::render {
namespace {

constexpr std::array kFingerNames{"thumb", "index", "middle", "ring", "little"};
constexpr float kEagerGlow = 0.5F;                  // Added to a hand that has something to take.
constexpr Vec3 kWrist{0.028F, 0, 0.104F};           // On the right glove.
constexpr Vec3 kScreenElbow{0.42F, -0.62F, 0.05F};  // From the eye.
constexpr Vec3 kElbowBend{0.6F, -1, 0.4F};
constexpr float kInsideBody = 0.7F;    // m from its axis within which a camera does not see a body.
constexpr float kStride = 2.4F;        // m, for two steps.
constexpr float kStep = 0.36F;         // m that a foot swings each way.
constexpr float kHolsterCall = 0.35F;  // m within which a hand lights a holster.
constexpr float kDashes = 1.5F;        // Waves of light a metre, along a teleport's arc.
constexpr int kTargetSides = 24;

/// Something on the right, for this side.
Vec3 sided(Vec3 right, std::size_t side) { return {side == 0 ? -right.x : right.x, right.y, right.z}; }

std::vector<Pose> finger_poses(const Model& model, const Fingers& fingers) {
  std::vector<PartMotion> motions(model.parts.size());
  for (std::size_t finger = 0; finger < fingers.size(); ++finger) {
    const Animation* curl = find_animation(model, kFingerNames.at(finger));
    if (curl != nullptr) add_animation(motions, *curl, fingers[finger] * curl->seconds);
  }
  return part_poses(model, motions);
}

void plant_feet(const Model& model, std::span<Pose> parts, Vec3 gait, float walked) {
  for (std::size_t side = 0; side < 2; ++side) {
    const std::string_view name = side == 0 ? "left_foot" : "right_foot";
    const ModelMarker* foot = find_marker(model, name);
    if (foot == nullptr) continue;
    const float phase = (walked / kStride + static_cast<float>(side) / 2) * 360;
    const float lift = std::max(cos_degrees(phase), 0.0F) * glm::length(gait) / 2;
    reach(model, parts, name, foot->at + (gait * sin_degrees(phase) + kUp * lift) * kStep, kForward);
  }
}

}  // namespace

LateHands late_hands(const View& view, const FrameRequest& request, const Pose& head) {
  if (!request.first_person || view.player.tracked) return request.hands;
  LateHands late = request.hands;
  for (std::size_t side = 0; side < view.hands.size(); ++side) {
    if (!late.at(side)) late.at(side) = head * hands_frame(view.player).inverse() * view.hands[side].pose;
  }
  return late;
}

Rim rim_of_rig(const Content& content, const PlayerView& rig) {
  return {content.palette[content.rigs[rig.def].material].color * 1.2F, true};
}

Rigs::Rigs(const Content& content)
    : content_(content),
      sleeve_(content.models.get("forearm")),
      holster_(content.models.get("holster")),
      allowed_(light_of(content.palette[content.palette.get("hud_accent")])),
      refused_(light_of(content.palette[content.palette.get("danger")])) {}

void Rigs::observe(const View& view) {
  const auto seconds = static_cast<float>(to_seconds(view.tick - std::exchange(observed_, view.tick)));
  const auto walk = [&](const PlayerView& rig) {
    walked_[rig.id] = std::fmod(walked_[rig.id] + glm::length(level(rig.velocity)) * seconds, kStride);
  };
  walk(view.player);
  if (view.bastion && !view.bastion->other.frozen) walk(view.bastion->other.player);
}

void Rigs::gather(const View& view, const Moment& moment, const LateHands& late, bool first_person,
                  Scene& scene) const {
  const Subject own = subject_of(view.player, view.hands, moment, late);
  add_gloves(own, scene);
  if (!first_person) add_body(own, moment, scene);
  if (first_person && !view.player.tracked) add_sleeves(own, moment.head, scene);
  if (view.player.tracked) add_holsters(view, own, scene);
  add_teleport(view.player.teleport, moment, scene);

  if (!view.bastion || view.bastion->other.returns_in) return;
  Subject other = subject_of(view.bastion->other.player, view.bastion->other.hands, moment, {});
  other.rim = rim_of_rig(content_, other.player);
  add_gloves(other, scene);
  add_body(other, moment, scene);
}

Rigs::Subject Rigs::subject_of(const PlayerView& player, std::span<const HandView> hands, const Moment& moment,
                               const LateHands& late) {
  const Vec3 back = (player.previous_eye - player.eye) * (moment.seconds_before / kTickSeconds);
  Subject subject{player, hands, {player.feet + back, rotation_about(kUp, player.yaw)}};
  for (std::size_t side = 0; side < hands.size(); ++side) {
    const HandView& hand = hands[side];
    subject.gloves.push_back(late.at(side).value_or(moment.between(hand.pose, hand.previous)) *
                             Pose{{}, rotation_about(kRight, hand.wrist)});
  }
  return subject;
}

void Rigs::add_gloves(const Subject& rig, Scene& scene) const {
  for (std::size_t side = 0; side < rig.hands.size(); ++side) {
    const ModelId model = content_.rigs[rig.player.def].hand_models.at(side);
    Figure glove = figure_of(model, rig.gloves[side], finger_poses(content_.models[model], rig.hands[side].fingers));
    glove.heat = rig.hands[side].candidate != kNoEntity ? kEagerGlow : 0;
    glove.rim = rig.rim;
    scene.figures.push_back(std::move(glove));
  }
}

/// A headset's gloves float, as no elbow is tracked. On a screen that would look broken.
void Rigs::add_sleeves(const Subject& rig, const Pose& head, Scene& scene) const {
  for (std::size_t side = 0; side < rig.gloves.size(); ++side) {
    const Vec3 wrist = rig.gloves[side] * sided(kWrist, side);
    const Vec3 along = head.inverse() * wrist - sided(kScreenElbow, side);
    scene.figures.push_back(
        figure_at_rest(content_, sleeve_, {wrist, head.rotation * rotation_from_turn(turn_toward(along))}));
  }
}

void Rigs::add_body(const Subject& rig, const Moment& moment, Scene& scene) const {
  const RigDef& def = content_.rigs[rig.player.def];
  const Vec3 camera = rig.space.inverse() * moment.head.position;
  if (!def.model || (glm::length(level(camera)) < kInsideBody && std::abs(camera.y - 1) < 1.2F)) return;
  const Model& model = content_.models[*def.model];
  const Vec3 gait = limit_length(glm::conjugate(rig.space.rotation) * level(rig.player.velocity) / 2.0F, 1);
  std::vector<PartMotion> motions(model.parts.size());
  motions[0].move.y =
      std::clamp(rig.player.eye.y - rig.player.feet.y - def.body.eye, -0.7F, 0.0F) - 0.02F - 0.06F * glm::length(gait);
  if (const auto head = find_part(model, "head")) {
    motions[*head].turn = rig.player.head ? turn_toward(*rig.player.head * kForward) : kRight * rig.player.pitch * 0.7F;
  }
  std::vector<Pose> parts = part_poses(model, motions);
  const auto walked = walked_.find(rig.player.id);
  plant_feet(model, parts, gait, walked != walked_.end() ? walked->second : 0);
  for (std::size_t side = 0; side < rig.gloves.size(); ++side) {
    reach(model, parts, side == 0 ? "left_hand" : "right_hand",
          rig.space.inverse() * (rig.gloves[side] * sided(kWrist, side)), sided(kElbowBend, side));
  }
  scene.figures.push_back(figure_of(*def.model, rig.space, parts));
  scene.figures.back().rim = rig.rim;
}

void Rigs::add_holsters(const View& view, const Subject& rig, Scene& scene) const {
  for (const HolsterView& holster : view.holsters) {
    if (holster.rig != rig.player.id) continue;
    Figure figure = figure_at_rest(content_, holster_, rig.space * holster.pose);
    recolor(figure, content_.palette[content_.weapons[holster.weapon].material].color);
    figure.heat = -0.6F;
    for (const Pose& glove : rig.gloves) {
      const float distance = glm::distance(glove.position, figure.pose.position);
      figure.heat += 1.6F * (1 - glm::smoothstep(kHolsterCall / 2, kHolsterCall, distance));
    }
    scene.figures.push_back(std::move(figure));
  }
}

void Rigs::add_teleport(const TeleportView& teleport, const Moment& moment, Scene& scene) const {
  if (teleport.arc.size() < 2) return;
  const Vec3 light = teleport.allowed ? allowed_ * 1.4F : refused_ * 0.6F;
  const auto strength = [&](float metres) {
    const auto wave = static_cast<float>(glm::fract(metres * kDashes / 3 - moment.now * kDashes));
    return std::min(metres * 2, 1.0F) * (0.45F + 0.55F * wave);
  };
  float metres = 0;
  for (std::size_t i = 1; i < teleport.arc.size(); ++i) {
    const float from = std::exchange(metres, metres + glm::distance(teleport.arc[i - 1], teleport.arc[i]));
    scene.beams.push_back(
        {teleport.arc[i - 1], strength(from), teleport.arc[i], strength(metres), light, 0.008F + 0.004F * metres});
  }
  const Vec3 end = teleport.arc.back() + kUp * 0.05F;
  scene.glows.push_back({end + kUp * 0.1F, 0.3F, light, teleport.allowed ? 0.0F : 4.0F, 0.125F});
  for (int side = 0; teleport.allowed && side < kTargetSides; ++side) {
    const Vec3 corner = on_circle(end, 0.45F, static_cast<float>(side) / kTargetSides);
    scene.beams.push_back(
        {corner, 1, on_circle(end, 0.45F, static_cast<float>(side + 1) / kTargetSides), 1, light, 0.04F});
    scene.beams.push_back({corner, 0.6F, corner + kUp * 0.4F, 0, light, 0.015F});
  }
}

}  // namespace neonhold::render
