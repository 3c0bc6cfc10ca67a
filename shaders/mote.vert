#version 460
#include "light.glsl"
#include "line.glsl"
#include "noise.glsl"

// Specks that drift up through the lamplight. They fill a cube that wraps round the player, and stay put in the world.
void main() {
  const float kCube = 26;  // m
  const vec3 chance = random3(uvec3(line_index(), 0, 3));
  const vec3 velocity = (random3(uvec3(line_index(), 1, 3)) - vec3(0.3, 0.1, 0.5)) * 0.5;
  const vec3 head = lens.eyes[0].position.xyz;
  const vec3 offset = (fract(chance + (velocity * world.time - head) / kCube) - 0.5) * kCube;
  const vec3 point = head + offset;
  const vec3 light = textureLod(baked_light, volume_coordinates(point), 0).rgb;
  const float strength = smoothstep(1, 3, length(offset)) * saturate(2 - 4 * length(offset) / kCube);
  emit_line(Line(point, point + velocity * 0.12, 0.014, vec4(light * 2 / (peak(light) + 0.25), strength), 0, 1));
}
