// The picture as the screen would show it. The exposure is fixed.
#extension GL_EXT_multiview : require

layout(binding = 10) uniform sampler2DArray surroundings;  // A small level of the bloom.
layout(binding = 12) uniform sampler2DArray scene;
layout(binding = 13) uniform sampler2DArray bloom;
layout(push_constant) uniform Finish {
  float bloom_strength;
  uint has_overlay;
  uint target_encodes;  // The target's format is SRGB.
  float elapsed;        // s since the last frame, or 0 to forget it.
};

float luminance_of(vec3 light) { return dot(light, vec3(0.2126, 0.7152, 0.0722)); }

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

// Held back where bright lines crowd, so that the dark faces between them still show.
vec3 halo(vec3 place) {
  const vec3 light = textureLod(bloom, place, 0).rgb;
  return light / (1 + dot(light, vec3(1.3, 2.6, 0.5)));
}

// Dims what is bright over a wide area, so that a crowd or a blast keeps its detail and cannot dazzle.
float glare_guard(vec3 place) {
  const float luminance = luminance_of(textureLod(surroundings, place, 0).rgb);
  return inversesqrt(1 + 6 * luminance * luminance * smoothstep(0.05, 0.3, luminance));
}

// Linear, 0 to 1.
vec3 shown_at(vec2 uv) {
  const vec3 place = vec3(uv, gl_ViewIndex);
  vec3 light = textureLod(scene, place, 0).rgb;
  const float white_hot = smoothstep(1.5, 5, min(light.r, min(light.g, light.b)));  // Only ever a small core.
  if (bloom_strength > 0) light = (light + halo(place) * bloom_strength) * mix(glare_guard(place), 1, white_hot);
  return tone_map(max(light, 0));
}
