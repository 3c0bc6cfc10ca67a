#version 460
#include "project.glsl"

// A wall of quads round the lava's shore. The constant is how many.
layout(push_constant) uniform Curtain { float quads; };
layout(location = 0) out vec3 curtain_point;

void main() {
  const float angle = mod((gl_VertexIndex >> 2) + (gl_VertexIndex >> 1 & 1), quads) / quads * kTau;
  curtain_point = vec3(vec2(cos(angle), sin(angle)) * world.lava_radius, (gl_VertexIndex & 1) * 11).xzy;
  emit_position(to_clip(curtain_point), curtain_point.y);
}
