#version 460
#include "frame.glsl"

layout(location = 0) in vec3 glow_place;
layout(location = 1) flat in vec3 glow_color;
layout(location = 2) flat in vec3 glow_shape;
layout(location = 0) out vec4 color;

// A star with straight sides and points of uneven length.
float star(float radius, float pixel) {
  const float turn = (atan(glow_place.y, glow_place.x) / kTau + 0.5 + glow_shape.y) * glow_shape.x;
  const float reach = 0.45 + 0.55 * fract(sin(mod(floor(turn), glow_shape.x) * 4.7 + glow_shape.y * 91) * 43);
  const float angle = abs(fract(turn) - 0.5) * kTau / glow_shape.x;
  const float inside = (reach - radius * cos(angle)) * 0.1 - radius * sin(angle);
  return smoothstep(-pixel, pixel, inside) * square(saturate(1 - radius / reach));
}

void main() {
  const float radius = length(glow_place.xy);
  const float pixel = length(fwidth(glow_place.xy)) * 0.7;
  const float core = exp(-radius * radius * mix(55, 150, saturate(glow_shape.z)));
  float light = pow(saturate(1 - radius), 3) * 0.22 + core;
  if (glow_shape.x > 0) light += star(radius, pixel);
  light += glow_shape.z * exp(-square((abs(glow_place.x) + abs(glow_place.y) - 0.5) / (pixel * 1.3 + 0.008)));
  color = vec4((glow_color * light + peak(glow_color) * core * 0.8) * saturate(glow_place.z * 4), 0);
}
