#version 460
#include "instance.glsl"
#include "line.glsl"

void main() {
  const Edge edge = edges[line_index()];
  const Instance instance = instances[gl_InstanceIndex];
  const PartPose pose = poses[instance.first_pose + edge.part];
  const mat3 basis = basis_of(instance);

  const vec3 glow = mix(edge.color, vec3(peak(edge.color)), instance.flash * 0.8) * (1 + instance.heat);
  const float strength = visibility_of(instance) * mix(1, detail_of(instance), edge.detail);
  emit_line(Line(instance.position + basis * posed(pose, edge.from), instance.position + basis * posed(pose, edge.to),
                 edge.width, vec4(glow, strength), 1, style.fog));
}
