#version 460
#include "sprite.glsl"
#include "srgb.glsl"

// A part of the interface, on a panel in the world.
layout(binding = 11) uniform sampler2DArray picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

// Four taps on a rotated grid stand in for smaller copies of the picture, so that letters do not crawl.
const vec2 kTaps[4] = {{0.125, 0.375}, {0.375, -0.125}, {-0.125, -0.375}, {-0.375, 0.125}};

void main() {
  const mat2 pixel = mat2(dFdx(uv), dFdy(uv));
  vec4 sum = vec4(0);
  for (int i = 0; i < 4; ++i) {
    const vec2 at = uv + pixel * kTaps[i];
    if (at == clamp(at, 0, 1)) sum += textureLod(picture, vec3(mix(sprite.part.xy, sprite.part.zw, at), 0), 0) / 4;
  }
  sum *= sprite.color.a;
  // The target blends light, and the picture was made to blend sRGB values.
  color = vec4(from_srgb(sum.rgb), 1 - from_srgb(vec3(max(1 - sum.a, 0))).x);
}
