#include "render/handling.hpp"

#include "content/animation.hpp"
#include "core/random.hpp"

namespace neonhold::render {
namespace {

constexpr std::array kFingerNames{"thumb", "index", "middle", "ring", "little"};
constexpr float kEagerGlow = 0.5F;     // Added to a hand that has something to take.
constexpr float kHoldSpacing = 0.45F;  // m
constexpr float kHoldSize = 0.08F;     // m from its middle to an end.
constexpr float kMostHolds = 400;      // On one face. A larger one has them further apart.

Pose pose_at(const Moment& moment, const Pose& now, const Pose& before) {
  const float back = moment.seconds_before / kTickSeconds;
  return {glm::mix(now.position, before.position, back), glm::slerp(now.rotation, before.rotation, back)};
}

std::vector<Pose> finger_poses(const Model& model, const Fingers& fingers) {
  std::vector<PartMotion> motions(model.parts.size());
  for (std::size_t finger = 0; finger < fingers.size(); ++finger) {
    const Animation* curl = find_animation(model, kFingerNames.at(finger));
    if (curl != nullptr) add_animation(motions, *curl, fingers[finger] * curl->seconds);
  }
  return part_poses(model, motions);
}

ModelBatch batch_of(FrameMemory& memory, const Mesh& mesh, const std::vector<Instance>& instances,
                    const std::vector<Pose>& parts) {
  return {mesh,
          memory.put_all(instances),
          memory.put_all(std::vector<PartPose>(parts.begin(), parts.end())).items,
          {.fixed_in_place = 0}};
}

Instance instance_at(const Pose& pose, float heat = 0) {
  return {.position = pose.position, .back = -pose.forward(), .heat = heat, .up = pose.rotation * kUp};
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

Handling::Handling(const Content& content, const Meshes& meshes)
    : content_(content), meshes_(meshes), outline_color_(light_of(content.palette[content.palette.get("outline")])) {}

void Handling::gather(const View& view, const Moment& moment, FrameMemory& memory, Scene& scene) const {
  gather_hands(view, moment, memory, scene);
  std::vector<std::vector<Instance>> instances(content_.props.size());
  for (const PropView& prop : view.props) {
    const ModelId model = content_.props[prop.def].model;
    const Pose pose = pose_at(moment, prop.pose, prop.previous);
    if (!moment.sees(pose.position, meshes_[model].radius)) continue;
    instances[prop.def.index].push_back(instance_at(pose));
    if (std::ranges::contains(view.hands, prop.id, &HandView::candidate)) {
      scene.outlines.push_back({at_rest(model, {instance_at(pose)}, memory), pose, outline_color_});
    }
  }
  for (const PropId kind : content_.props.ids()) {
    if (instances[kind.index].empty()) continue;
    scene.models.push_back(at_rest(content_.props[kind].model, instances[kind.index], memory));
  }
}

void Handling::gather_hands(const View& view, const Moment& moment, FrameMemory& memory, Scene& scene) const {
  for (std::size_t side = 0; side < view.hands.size(); ++side) {
    const HandView& hand = view.hands[side];
    const ModelId model = content_.rigs[view.player.def].hand_models.at(side);
    const Pose pose = pose_at(moment, hand.pose, hand.previous) * Pose{{}, rotation_about(kRight, hand.wrist)};
    scene.models.push_back(batch_of(memory, meshes_[model],
                                    {instance_at(pose, hand.candidate != kNoEntity ? kEagerGlow : 0)},
                                    finger_poses(content_.models[model], hand.fingers)));
  }
}

ModelBatch Handling::at_rest(ModelId model, const std::vector<Instance>& instances, FrameMemory& memory) const {
  return batch_of(memory, meshes_[model], instances, std::vector<Pose>(content_.models[model].parts.size()));
}

void add_holds(Model& model, const Box& box, MaterialId material) {
  for (int side = 0; side < 4; ++side) {
    const Quat turn = rotation_about(kUp, 90.0F * static_cast<float>(side));
    const Vec3 size = side % 2 == 0 ? box.size : Vec3(box.size.z, box.size.y, box.size.x);
    add_holds_to_face(model, box.pose * Pose{turn * Vec3(0, 0, size.z / 2), turn}, Vec2(size), material);
  }
}

}  // namespace neonhold::render
