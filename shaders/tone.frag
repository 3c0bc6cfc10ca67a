#version 460
#include "noise.glsl"
#include "srgb.glsl"
#include "tone.glsl"

// Bloom, tone map, flash guard, sRGB, dither and the overlay, in that order.
layout(binding = 8) uniform sampler2DArray guard;  // Alpha: the share of the light that may be shown.
layout(binding = 11) uniform sampler2DArray overlay;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  const vec3 light = shown_at(uv) * textureLod(guard, vec3(uv, gl_ViewIndex), 0).a;
  const vec3 chance = random3(uvec3(gl_FragCoord.xy, 0));
  vec3 code = max(to_srgb(light) + (chance.x - chance.y) / 255, 0);
  if (has_overlay != 0) {
    const vec4 above = textureLod(overlay, vec3(uv, 0), 0);
    code = code * (1 - above.a) + above.rgb;
  }
  color = vec4(target_encodes != 0 ? from_srgb(code) : code, 1);
}
