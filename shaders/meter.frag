#version 460
#include "tone.glsl"

// The mean luminance of the pixels under this one. It is taken after the tone curve, which flattens bright lines.
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  const vec2 cell = fwidth(uv);
  const int taps = clamp(int(ceil(cell.y * textureSize(scene, 0).y)), 1, 5);
  float sum = 0;
  for (int i = 0; i < taps * taps; ++i) {
    sum += luminance_of(shown_at(uv + ((vec2(i % taps, i / taps) + 0.5) / taps - 0.5) * cell));
  }
  color = vec4(sum / (taps * taps));
}
