#version 460
#include "instance.glsl"
#include "line.glsl"

void main() {
  const Edge edge = edges[line_index()];
  const Instance instance = instances[gl_InstanceIndex];
  const PartPose pose = poses[instance.first_pose + edge.part];
  const mat3 basis = basis_of(instance);

  const vec3 color = tinted(pose, edge.color);
  const vec3 glow = mix(color, vec3(peak(color)), instance.flash * 0.8) * (1 + instance.heat + pose.heat);
  const float gone = dissolved(pose, line_index());
  const float strength = visibility_of(instance) * mix(1, detail_of(instance), edge.detail) * (1 - gone);
  const vec3 origin = instance.position + vec3(0, gone * gone * 0.9, 0);
  emit_line(Line(origin + basis * posed(pose, edge.from), origin + basis * posed(pose, edge.to), edge.width,
                 vec4(glow, strength), 1, style.fog));
}
