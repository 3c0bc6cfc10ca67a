#version 460
// A model's faces, once for each instance, shifted a few pixels a different way round a circle.
#include "posed.glsl"

layout(push_constant) uniform Outline {
  vec3 color;
  float copies;
  float width;  // As a share of the picture's height.
  float range;  // m at which to test its depth. With 0, it has its own.
}
outline;

layout(location = 0) flat out vec4 outline_color;

void main() {
  const Vertex vertex = vertices[gl_VertexIndex];
  const Instance instance = instances[0];
  const vec3 point = instance.position + basis_of(instance) * posed(poses[vertex.part], vertex.position);
  const float angle = kTau * gl_InstanceIndex / outline.copies;
  const float pixels = outline.width > 0 ? max(lens.size.y * outline.width, 2) : 0;
  vec4 clip = to_clip(point);
  clip.xy += vec2(cos(angle), sin(angle)) * pixels * 2 / lens.size * clip.w;
  if (outline.range > 0) clip.z = clip.w * kNear / outline.range;
  outline_color = vec4(outline.color, sign(outline.width));
  emit_position(clip, point.y);
}
