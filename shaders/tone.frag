#version 460
#extension GL_EXT_multiview : require
#include "noise.glsl"

// Bloom, tone map, sRGB, dither and the overlay, in that order. The exposure is fixed.
layout(binding = 10) uniform sampler2DArray surroundings;  // A small level of the bloom.
layout(binding = 11) uniform sampler2DArray overlay;
layout(binding = 12) uniform sampler2DArray scene;
layout(binding = 13) uniform sampler2DArray bloom;
layout(push_constant) uniform Finish {
  float bloom_strength;
  uint has_overlay;
  uint target_encodes;  // The target's format is SRGB.
};
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

// After Khronos PBR Neutral, with a smaller black offset: the brightest channel rolls off, the hue stays, and only
// what is far too bright pales. The offset takes the grey out of haze, where many colours mix.
vec3 tone_map(vec3 light) {
  const float kExposure = 1.1;
  const float kBlackOffset = 0.014;
  const float kKnee = 0.6;
  light *= kExposure;
  const float grey = min(light.r, min(light.g, light.b));
  light -= 0.85 * kBlackOffset * grey / (grey + kBlackOffset);
  const float strongest = max(light.r, max(light.g, light.b));
  const float toe = (strongest + 0.012) / (strongest + 0.024);
  const float brightest = strongest * toe;
  light *= toe;
  if (brightest <= kKnee) return light;
  const float shown = 1 - (1 - kKnee) * (1 - kKnee) / (brightest + 1 - 2 * kKnee);
  return mix(vec3(shown), light * shown / brightest, 1 / (1 + 0.012 * (brightest - shown) * (brightest + 3)));
}

vec3 to_srgb(vec3 light) {
  return mix(1.055 * pow(light, vec3(1 / 2.4)) - 0.055, light * 12.92, lessThan(light, vec3(0.0031308)));
}
vec3 from_srgb(vec3 code) {
  return mix(pow((code + 0.055) / 1.055, vec3(2.4)), code / 12.92, lessThan(code, vec3(0.04045)));
}

// Held back where bright lines crowd, so that the dark faces between them still show.
vec3 halo() {
  const vec3 light = textureLod(bloom, vec3(uv, gl_ViewIndex), 0).rgb;
  return light / (1 + dot(light, vec3(1.8, 2.6, 0.6)));
}

// Dims what is bright over a wide area, so that a crowd or a blast keeps its detail and cannot dazzle.
float glare_guard() {
  const float luminance = dot(textureLod(surroundings, vec3(uv, gl_ViewIndex), 0).rgb, vec3(0.2126, 0.7152, 0.0722));
  return inversesqrt(1 + 6 * luminance * luminance * smoothstep(0.05, 0.3, luminance));
}

void main() {
  vec3 light = texelFetch(scene, ivec3(gl_FragCoord.xy, gl_ViewIndex), 0).rgb;
  if (bloom_strength > 0) light = (light + halo() * bloom_strength) * glare_guard();
  const vec3 chance = random3(uvec3(gl_FragCoord.xy, 0));
  vec3 code = max(to_srgb(tone_map(max(light, 0))) + (chance.x - chance.y) / 255, 0);
  if (has_overlay != 0) {
    const vec4 above = textureLod(overlay, vec3(uv, 0), 0);
    code = code * (1 - above.a) + above.rgb;
  }
  color = vec4(target_encodes != 0 ? from_srgb(code) : code, 1);
}
