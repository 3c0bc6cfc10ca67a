#version 460
#extension GL_EXT_multiview : require

// Lays a smaller level over a larger one through a tent filter, which four bilinear taps give.
layout(binding = 12) uniform sampler2DArray source;
layout(push_constant) uniform Spread { float share; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  const vec2 texel = 1.0 / textureSize(source, 0).xy;
  vec3 sum = vec3(0);
  for (int i = 0; i < 4; ++i) {
    sum += textureLod(source, vec3(uv + (vec2(i & 1, i >> 1) - 0.5) * texel, gl_ViewIndex), 0).rgb;
  }
  color = vec4(sum / 4, 1) * share;
}
