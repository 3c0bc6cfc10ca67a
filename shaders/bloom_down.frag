#version 460
#extension GL_EXT_multiview : require

// Halves the picture with 13 taps. They are not weighted by brightness, which would make thin lines pulse.
layout(binding = 12) uniform sampler2DArray source;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

vec3 tap(float x, float y) {
  return textureLod(source, vec3(uv + vec2(x, y) / textureSize(source, 0).xy, gl_ViewIndex), 0).rgb;
}

void main() {
  const vec3 inner = tap(0, 0) + tap(-1, -1) + tap(1, -1) + tap(-1, 1) + tap(1, 1);
  const vec3 sides = tap(-2, 0) + tap(2, 0) + tap(0, -2) + tap(0, 2);
  const vec3 corners = tap(-2, -2) + tap(2, -2) + tap(-2, 2) + tap(2, 2);
  // Bounded, so that one overflowing pixel cannot spread over the whole picture.
  color = vec4(clamp(inner / 8 + sides / 16 + corners / 32, 0, 100), 1);
}
