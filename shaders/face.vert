#version 460
#include "instance.glsl"
#include "project.glsl"

layout(location = 0) out vec3 face_point;
layout(location = 1) out vec3 face_normal;
layout(location = 2) flat out vec4 face_color;
layout(location = 3) flat out vec4 face_flash;   // Alpha: the surface.
layout(location = 4) flat out float face_fixed;  // 1 for scenery, which patterns in world space suit.
layout(location = 9) out vec3 face_local;        // At rest, in the model's space.

void main() {
  const Vertex vertex = vertices[gl_VertexIndex];
  const Instance instance = instances[gl_InstanceIndex];
  const PartPose pose = poses[instance.first_pose + vertex.part];
  const mat3 basis = basis_of(instance);

  // An enemy's faces shrink away inside its edges, so nothing pops when it becomes edges alone.
  // They do the same right at the eye, where they would blot out the view.
  const float size = detail_of(instance) * smoothstep(0, 0.02, clearance_of(instance)) *
                     step(dissolved(pose, gl_VertexIndex / 3), 0.1);
  const vec3 color = tinted(pose, vertex.color);
  const float heat = instance.heat + pose.heat;
  face_point = instance.position + basis * posed(pose, vertex.position) * size;
  face_local = vertex.position;
  face_normal = basis * rotate(pose.rotation, vertex.normal);
  const float visibility = visibility_of(instance) * mix(0.2, 1, clearance_of(instance));
  face_color = vec4(color, vertex.shine * visibility * (1 + min(heat, heat * 0.5)));
  face_flash = vec4((color * max(heat, 0) * 0.04 + square(instance.flash) * 0.9) * visibility, vertex.surface);
  face_fixed = style.detail_range > 0 ? 0 : lens.floor_clip * style.fixed_in_place;
  emit_position(to_clip(face_point), face_point.y);
}
