#version 460
#include "shading.glsl"
#include "sky.glsl"
// After the night sky, whose stars and lines it uses.
#include "dusk.glsl"

// The floor and the sky, wherever no face was drawn.
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

const vec3 kUp = vec3(0, 1, 0);

vec3 paving(vec3 point, vec3 footprint, float slant) {
  const float nearness = 1 - smoothstep(0.05, 0.6, peak(footprint));
  const vec3 tile = (random3(floor(vec3(point.xz / 2, 0))) - 0.5) * nearness;
  const float dryness = smoothstep(0.3, 0.7, noise(vec3(point.xz * 0.22, 0)));
  const vec3 light = light_on(point, kUp);
  const vec3 lines = (world.floor_color * 0.7 + light * 0.6) * triplanar_grid(point, kUp, footprint);
  const vec3 stone = (light * 0.03 + world.sky_color * 0.025) * (1 + tile.z * 0.6) * (0.75 + 0.5 * dryness);
  return stone + lines + reflected(tile.xy * 0.003, mix(0.002, 0.005, dryness), slant) * mix(0.55, 0.25, dryness);
}

vec3 ground(vec3 point, vec3 footprint, float slant) {
  const float offshore = length(point.xz) - world.lava_radius;
  const float pixel = length(footprint.xz * normalize(point.xz + 1e-4));
  const float molten = smoothstep(-pixel, pixel, offshore);
  vec3 light = vec3(0);
  if (molten < 1) light = paving(point, footprint, slant) * step(peak(abs(point)), world.floor_reach);
  if (molten == 0) return light;
  const float heat = exp(-max(offshore, 0) / 9);
  const vec3 flow = lava(point, footprint, heat) * exp(-max(offshore, 0) / 45) + exp(-max(offshore, 0) * 12) * 0.8;
  return mix(light, world.lava_color * flow, molten);
}

void main() {
  const vec3 eye = lens.eyes[gl_ViewIndex].position.xyz;
  const vec3 ray = normalize(ray_through(gl_ViewIndex, uv));
  const float range = abs(eye.y) / max(-ray.y, 1e-4);
  const vec3 point = vec3(eye.xz + ray.xz * range, 0).xzy;
  const vec3 footprint = footprint_of(point);

  const bool meets_floor = ray.y < 0 && lens.mirrored == 0 && world.floor_reach > 0;
  if (meets_floor) {
    color = vec4(through_fog(ground(point, footprint, -ray.y), range), 1);
  } else {
    color = vec4((world.dusk > 0 ? dusk_sky(ray) : sky(ray)) + fog_glow(kFogReach), 1);
  }
}
