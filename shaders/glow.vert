#version 460
#include "project.glsl"

// A spot of light that faces the eye.
struct Glow {
  vec3 at;
  float radius;
  vec3 color;
  float spikes;
  float turn;
  float ring;
};

layout(binding = 4) readonly buffer Glows { Glow glows[]; };

layout(location = 0) out vec3 glow_place;  // -1 to 1 across it, and radii above the floor.
layout(location = 1) flat out vec3 glow_color;
layout(location = 2) flat out vec3 glow_shape;  // Spikes, turn, ring.

void main() {
  const Glow glow = glows[gl_InstanceIndex];
  const vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2 - 1;
  const vec3 across = normalize(lens.eyes[gl_ViewIndex].ray_across.xyz);
  const vec3 down = normalize(lens.eyes[gl_ViewIndex].ray_down.xyz);
  const vec3 point = glow.at + (across * corner.x + down * corner.y) * glow.radius;
  const float range = distance(glow.at, eye_position());

  vec4 clip = to_clip(point);
  clip.z /= max(1 - 0.6 * glow.radius / range, 0.5);  // In front of whatever it is the glow of.
  emit_position(clip, point.y);
  glow_place = vec3(corner, mix(1, point.y / glow.radius, lens.floor_clip));
  glow_color = glow.color * transmittance(range) * smoothstep(0.8, 3, range / glow.radius);
  glow_shape = vec3(glow.spikes, glow.turn, glow.ring);
}
