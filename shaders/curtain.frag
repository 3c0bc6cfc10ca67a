#version 460
#include "frame.glsl"
#include "noise.glsl"

// Streaks of light that rise from the lava, so that its shore can be seen from across the arena.
layout(location = 0) in vec3 curtain_point;
layout(location = 0) out vec4 color;

void main() {
  const vec2 ground = curtain_point.xz;
  const float height = max(curtain_point.y, 0);
  const float blur = saturate(length(fwidth(ground)) * 3);
  const float folds = noise(vec3(ground * 0.22, world.time * 0.35));
  const float rays = mix(noise(vec3(ground * 2.4, height * 0.12 - world.time * 0.9)), 0.5, blur);
  const float reach = 0.35 + 3.2 * folds * rays;
  const float strength = exp(-height / reach) * (0.25 + rays * rays) * saturate(1 - height / 11);
  const float range = distance(curtain_point, lens.eyes[gl_ViewIndex].position.xyz);
  const vec3 hue = shimmer(folds * 1.2 + height * 0.07 + world.time * 0.2, 0.04 + 0.6 * exp(-height * 1.8));
  color = vec4(
      world.lava_color * hue * strength * 0.2 * transmittance(range * 0.6) * mix(0.05, 1.3, smoothstep(2, 45, range)),
      0);
}
