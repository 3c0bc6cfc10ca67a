#pragma once

#include <array>
#include <cstdint>
#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/vector_float4.hpp>

#include "core/math.hpp"

// What the shaders read, laid out as their structs of the same names.
namespace neonhold::render {

using Vec4 = glm::vec4;

namespace binding {
inline constexpr std::uint32_t kLens = 0;
inline constexpr std::uint32_t kWorld = 1;
inline constexpr std::uint32_t kVertices = 2;
inline constexpr std::uint32_t kEdges = 3;
inline constexpr std::uint32_t kInstances = 4;  // Also emitters, beams, glows and balls.
inline constexpr std::uint32_t kPoses = 5;
inline constexpr std::uint32_t kBakedLight = 8;
inline constexpr std::uint32_t kFlashRegions = 8;
inline constexpr std::uint32_t kBakedDirection = 9;
inline constexpr std::uint32_t kFlashMeter = 9;
inline constexpr std::uint32_t kFog = 10;
inline constexpr std::uint32_t kSurroundings = 10;
inline constexpr std::uint32_t kReflection = 11;
inline constexpr std::uint32_t kOverlay = 11;
inline constexpr std::uint32_t kSource = 12;
inline constexpr std::uint32_t kBloom = 13;
inline constexpr std::uint32_t kFogOutput = 14;
}  // namespace binding

inline constexpr float kNear = 0.05F;  // m

struct EyeData {
  glm::mat4 world_to_clip;
  Vec4 position, ray_corner, ray_across, ray_down;
};

struct Lens {
  std::array<EyeData, 2> eyes;
  Vec2 size;
  float focal = 1;
  float depth_shift = 0;
  float floor_clip = 1;
  float mirrored = 0;
};

struct alignas(16) FlashLight {
  Vec3 at;
  float radius = 1;  // m
  Vec3 color;
};

struct WorldData {
  Vec3 floor_color;
  float floor_reach = 0;
  Vec3 lava_color;
  float lava_radius = 0;
  Vec3 sky_color;
  float time = 0;
  Vec3 haze_color;
  float fog_density = 0;
  Vec3 eclipse_color;
  float reflectivity = 0;
  Vec3 volume_origin;
  float volume_cell = 1;
  Vec3 volume_scale;
  std::int32_t light_count = 0;
  Vec3 to_sun;
  float dusk = 0;
  Vec3 horizon_color;
  float mirror_height = 0;
  std::array<FlashLight, 8> lights;
  float eye_count = 1;
};

struct Vertex {
  Vec3 position;
  std::uint32_t part = 0;
  Vec3 normal;
  std::uint32_t surface = 0;
  Vec3 color;
  float shine = 0;
};

struct Edge {
  Vec3 from;
  std::uint32_t part = 0;
  Vec3 to;
  float width = 0;
  Vec3 color;
  float detail = 0;
};

struct Instance {
  Vec3 position;
  float flash = 0;
  Vec3 back{0, 0, 1};
  float heat = 0;
  Vec3 up{0, 1, 0};
  std::uint32_t first_pose = 0;
};

struct PartPose {
  explicit PartPose(const Pose& pose)
      : rotation(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w), position(pose.position) {}
  Vec4 rotation;
  Vec3 position;
  float heat = 0;
  Vec3 tint{0};
  float dissolve = 0;
};

struct Style {
  float fog = 1;
  float detail_range = 0;
  float fixed_in_place = 1;
};

struct alignas(16) Emitter {
  Vec3 at;
  float age = 0;  // s
  Vec3 direction;
  float speed = 1;  // m/s, or a ring's last radius.
  Vec3 color;
  float life = 1;       // s
  float scatter = 1;    // The random part of a spark's heading, beside `direction`.
  float width = 0.02F;  // m
  float shimmer = 0;
  std::uint32_t seed = 0;
  float share = 1;  // Of its sparks or shards, that are shown.
};

struct Beam {
  Vec3 from;
  float from_strength = 1;
  Vec3 to;
  float to_strength = 1;
  Vec3 color;
  float width = 0.02F;  // m
};

struct alignas(16) Glow {
  Vec3 at;
  float radius = 1;  // m
  Vec3 color;
  float spikes = 0;  // How many points its star has.
  float turn = 0;    // 0 to 1.
  float ring = 0;    // The brightness of a diamond round its core.
};

struct alignas(16) Ball {
  Vec3 centre;
  float radius = 1;  // m
  Vec3 color;
  float progress = 0;
  float seed = 0;
};

}  // namespace neonhold::render
