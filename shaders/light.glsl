#ifndef LIGHT_GLSL
#define LIGHT_GLSL

#include "frame.glsl"

// The arena's baked light, the lava's, and that of flashes.
layout(binding = 8) uniform sampler3D baked_light;
layout(binding = 9) uniform sampler3D baked_direction;

const vec3 kToEclipse = normalize(vec3(0.42, 0.44, -0.8));

vec3 volume_coordinates(vec3 point) { return (point - world.volume_origin) * world.volume_scale; }

// The share of the sun's light that gets here.
float sunlit(vec3 point) { return smoothstep(0.25, 0.75, 1 - textureLod(baked_light, volume_coordinates(point), 0).a); }

vec3 lava_light(vec3 point) {
  const float inland = max(world.lava_radius - length(point.xz), 0);
  return world.lava_color * vec3(0.075, 0.025, 0.15) * exp(-inland * 0.3 - max(point.y, 0) * 0.35);
}

float flash_falloff(FlashLight light, float range_squared) {
  const float share = range_squared / square(light.radius);
  return square(saturate(1 - share)) / (1 + 12 * share);
}

// The light that reaches a speck of fog.
vec3 light_at(vec3 point) {
  vec3 sum = textureLod(baked_light, volume_coordinates(point), 0).rgb + lava_light(point);
  for (int i = 0; i < world.light_count; ++i) {
    const vec3 toward = world.lights[i].at - point;
    sum += world.lights[i].color * flash_falloff(world.lights[i], dot(toward, toward)) * 0.5;
  }
  return sum;
}

// The light that falls on a face. It is looked up a cell away, where the face does not shadow itself.
vec3 light_on(vec3 point, vec3 normal) {
  const vec3 cell = volume_coordinates(point + normal * world.volume_cell * 0.8);
  const float facing = dot(textureLod(baked_direction, cell, 0).xyz, normal);
  vec3 sum = textureLod(baked_light, cell, 0).rgb * saturate(0.42 + 0.7 * facing) + lava_light(point);
  for (int i = 0; i < world.light_count; ++i) {
    const vec3 toward = world.lights[i].at - point;
    const float range_squared = dot(toward, toward) + 1e-4;
    const float slant = saturate(0.15 + dot(toward, normal) * inversesqrt(range_squared));
    sum += world.lights[i].color * flash_falloff(world.lights[i], range_squared) * slant;
  }
  return sum;
}

#endif
