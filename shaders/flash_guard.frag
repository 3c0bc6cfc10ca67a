#version 460
#include "tone.glsl"

// Each pixel watches a region of the screen. Once much of the screen has flashed twice in quick succession, a region
// that has must rest before it brightens again, whatever the cause: a blast, or a crowd that a turning head sweeps by.
layout(binding = 8) uniform sampler2DArray history;
layout(binding = 9) uniform sampler2DArray meter;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

const float kSwing = 0.07;      // Of luminance. A flash is a rise and a fall of 0.1.
const float kRest = 0.5;        // s that each rise costs. A region may owe one.
const float kLargeArea = 0.04;  // Of the screen.
const float kRecovery = 3.5;    // Of the share, a second, so that the end of a rest is no jump.

struct Region {
  float extreme;  // The luminance of its last peak, or else trough.
  bool risen;
  float rest;   // s owed.
  float share;  // Of its light that is shown.
};

// Over 6 x 6 of the meter's pixels, so that neighbouring regions overlap.
float metered() {
  float sum = 0;
  for (int i = 0; i < 9; ++i) {
    const vec2 offset = vec2(i % 3 - 1, i / 3 - 1) * 2 / textureSize(meter, 0).xy;
    sum += textureLod(meter, vec3(uv + offset, gl_ViewIndex), 0).r;
  }
  return max(sum / 9, 1e-4);
}

float restless_area() {
  const ivec2 size = textureSize(history, 0).xy / 2;
  float count = 0;
  for (int i = 0; i < size.x * size.y; ++i) {
    count += step(kRest, texelFetch(history, ivec3(i % size.x * 2, i / size.x * 2, gl_ViewIndex), 0).b);
  }
  return count / (size.x * size.y);
}

Region follow(Region region, float luminance) {
  region.rest = max(region.rest - elapsed, 0);
  region.share = min(region.share + elapsed * kRecovery, 1);
  const bool held = !region.risen && region.rest > kRest && restless_area() > kLargeArea;
  if (held) region.share = min(region.share, (region.extreme + kSwing * 0.8) / luminance);

  const float shown = luminance * region.share;
  const float back = region.risen ? region.extreme - shown : shown - region.extreme;
  if (back < 0 || back > kSwing) region.extreme = shown;
  if (back > kSwing) {
    region.risen = !region.risen;
    if (region.risen) region.rest = min(region.rest, kRest) + kRest;
  }
  return region;
}

void main() {
  Region region = Region(metered(), false, 0, 1);
  if (elapsed > 0) {
    const vec4 last = texelFetch(history, ivec3(gl_FragCoord.xy, gl_ViewIndex), 0);
    region = follow(Region(last.r, last.g > 0, last.b, last.a), region.extreme);
  }
  color = vec4(region.extreme, region.risen, region.rest, region.share);
}
