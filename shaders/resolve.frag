#version 460
#include "frame.glsl"

// Bright samples count for less, or one of them would light its whole pixel and leave the border jagged.
layout(binding = 12) uniform sampler2DMSArray samples;
layout(location = 0) out vec4 color;

void main() {
  vec4 sum = vec4(0);
  for (int i = 0; i < 4; ++i) {
    const vec3 light = texelFetch(samples, ivec3(gl_FragCoord.xy, gl_ViewIndex), i).rgb;
    sum += vec4(light, 1) / (1 + peak(light));
  }
  color = sum / sum.a;
}
