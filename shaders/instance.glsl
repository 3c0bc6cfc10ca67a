#include "posed.glsl"

layout(push_constant) uniform Style {
  float fog;             // Times the ordinary fog.
  float detail_range;    // m by which an enemy's faces and fine edges have gone. 0 for all else.
  float fixed_in_place;  // 0 for what moves about.
}
style;

float range_of(Instance instance) { return distance(instance.position, eye_position()); }

// 1 near by, and 0 where the distant version takes over.
float detail_of(Instance instance) {
  return style.detail_range > 0 ? saturate(5 - 5 * range_of(instance) / style.detail_range) : 1;
}

// The floor reflects only near enemies, so their reflections fade with their detail.
float visibility_of(Instance instance) {
  return style.detail_range > 0 ? enemy_visibility(range_of(instance)) * mix(1, detail_of(instance), lens.mirrored) : 1;
}

// 1 at a distance, and 0 for an enemy at the eye, whose bright faces would flash across the whole picture.
float clearance_of(Instance instance) { return style.detail_range > 0 ? smoothstep(0.6, 9, range_of(instance)) : 1; }
