#version 460
#include "frame.glsl"

// A headset's vignette, fades and glow of pain. They go by direction, so both eyes see them far away and as one.
layout(push_constant) uniform Veil {
  vec3 ahead;
  float vignette;
  vec3 pain_from;
  float pain;
  float dark;
};
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

const vec3 kPain = vec3(0.55, 0.005, 0.03);

void main() {
  const Eye own = lens.eyes[gl_ViewIndex];
  const vec3 ray = normalize((own.ray_corner + uv.x * own.ray_across + uv.y * own.ray_down).xyz);
  const float off = degrees(acos(min(dot(ray, ahead), 1)));
  const float open = mix(75, 18, sqrt(vignette));
  const float shown = (1 - smoothstep(open, open + 14, off)) * (1 - dark);

  const vec3 outward = ray - ahead * dot(ray, ahead);
  const vec3 toward = pain_from - ahead * dot(pain_from, ahead);
  const float side = clamp(0.45 + 0.9 * dot(outward, toward) / max(length(outward), 1e-3), 0.05, 1);
  const float ache = pain * side * smoothstep(18, 55, off);
  color = vec4(kPain * ache * ache, 1 - shown * shown);
}
