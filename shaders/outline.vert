#version 460
// A model's faces, once for each instance, shifted a few pixels a different way round a circle.
#include "mesh.glsl"
#include "project.glsl"

layout(push_constant) uniform Outline {
  vec4 rotation;
  vec3 position;
  float copies;
  vec3 color;
}
outline;

layout(location = 0) flat out vec3 outline_color;

void main() {
  const vec3 point = outline.position + rotate(outline.rotation, vertices[gl_VertexIndex].position);
  const float angle = kTau * gl_InstanceIndex / outline.copies;
  const float pixels = max(lens.size.y / 140, 2);
  vec4 clip = to_clip(point);
  clip.xy += vec2(cos(angle), sin(angle)) * pixels * 2 / lens.size * clip.w;
  outline_color = outline.color;
  emit_position(clip, point.y);
}
