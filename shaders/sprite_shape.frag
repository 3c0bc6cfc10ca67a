#version 460
#include "sprite.glsl"
#include "srgb.glsl"

// The pointer's beam and spot, and the marks over what is worth finding.
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

const uint kBeam = 1;
const uint kSpot = 2;

float inside(float distance) { return clamp(0.5 - distance / max(fwidth(distance), 1e-4), 0, 1); }

void main() {
  const vec2 at = abs(uv * 2 - 1);
  const float beam = (1 - at.x * at.x) * mix(1, 0.25, uv.y);
  const float spot = max(inside(length(at) - 0.35), 0.6 * inside(abs(length(at) - 0.78) - 0.1));
  const float diamond = inside(abs(at.x + at.y - 0.75) - 0.12);
  const float cover = sprite.color.a * (sprite.shape == kBeam ? beam : sprite.shape == kSpot ? spot : diamond);
  color = vec4(from_srgb(sprite.color.rgb), 1) * cover;
}
