#version 460
#include "srgb.glsl"

// Copies a part of an sRGB picture's first layer.
layout(push_constant) uniform Mirror {
  vec4 part;  // Its low and high corner.
  uint encode;
};
layout(binding = 12) uniform sampler2DArray source;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  const vec3 light = textureLod(source, vec3(mix(part.xy, part.zw, uv), 0), 0).rgb;
  color = vec4(encode != 0 ? to_srgb(light) : light, 1);
}
