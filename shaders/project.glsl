#ifndef PROJECT_GLSL
#define PROJECT_GLSL

#include "frame.glsl"

out float gl_ClipDistance[1];

vec3 eye_position() { return lens.eyes[gl_ViewIndex].position.xyz; }
vec4 to_clip(vec3 point) { return lens.eyes[gl_ViewIndex].world_to_clip * vec4(point, 1); }

// The floor writes no depth, so that edges lying on it stay whole. What is under it is clipped instead.
void emit_position(vec4 clip, float height) {
  gl_Position = vec4(clip.xy, mix(clip.z, clip.w, lens.depth_shift), clip.w);
  gl_ClipDistance[0] = mix(1, height + 0.02 - world.mirror_height * lens.mirrored, lens.floor_clip);
}

#endif
