// Where each copy of a model is, and each of its parts.
#include "mesh.glsl"
#include "project.glsl"

struct Instance {
  vec3 position;
  float flash;  // 0 to 1, toward white.
  vec3 back;
  float heat;  // The share added to its glow. Down to -1, which is dark.
  vec3 up;
  uint first_pose;
};

struct PartPose {
  vec4 rotation;
  vec3 position;
  float heat;      // Added to its instance's.
  vec3 tint;       // Takes the place of its hue. Black leaves it.
  float dissolve;  // 0 is whole and 1 is gone.
};

layout(binding = 4) readonly buffer Instances { Instance instances[]; };
layout(binding = 5) readonly buffer Poses { PartPose poses[]; };

mat3 basis_of(Instance instance) { return mat3(cross(instance.up, instance.back), instance.up, instance.back); }
vec3 posed(PartPose pose, vec3 point) { return rotate(pose.rotation, point) + pose.position; }

vec3 tinted(PartPose pose, vec3 color) { return peak(pose.tint) > 0 ? pose.tint * peak(color) : color; }

// How far one face or edge of a dissolving part has gone, from 0 to 1. Each starts at its own moment.
float dissolved(PartPose pose, int index) { return saturate(pose.dissolve * 2 - fract((index & 1023) * 0.618034)); }
