#version 460
#include "frame.glsl"
#include "light.glsl"
#include "noise.glsl"

// Each invocation walks one ray of froxels away from the eye, and stores the light gathered so far in each.
// The baked light is smooth, so there is no jitter and no history, and a first frame is as good as any.
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 14, rgba16f) uniform writeonly image3D fog_volume;

vec3 scattered(vec3 point) {
  const float height = max(point.y - world.mirror_height, 0);
  const float wisps = noise(point * vec3(0.11, 0.3, 0.11) + world.time * vec3(0.08, -0.04, 0.05));
  const float banks = pow(wisps, 3) * 5;  // About 1 on average.
  const float mist = exp(-height / (0.5 + 2.5 * wisps)) * (0.4 + banks);
  const vec3 light = light_at(point);
  // Faint light scatters less than its share, so lamps have halos and the air between them stays dark.
  const vec3 halo = light * peak(light) / (peak(light) + 0.5) * (0.25 + 0.4 * banks);
  return world.haze_color * (exp(-height * 0.05) * 0.6 + mist * 2) + halo + light * mist * 0.5;
}

// Sunlight in the air, brightest toward the sun, and cut into shafts by the shadows.
vec3 sunbeams(vec3 point, vec3 ray) {
  if (world.dusk == 0) return vec3(0);
  const float ahead = pow(saturate(dot(ray, world.to_sun)), 6);
  const float thickness = exp(-max(point.y - world.mirror_height, 0) * 0.04);
  return (world.horizon_color * (0.012 + 0.06 * ahead) + world.eclipse_color * 0.012 * ahead) * sunlit(point) *
         thickness;
}

void main() {
  const ivec3 size = imageSize(fog_volume);
  const ivec2 column = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(column, size.xy))) return;
  const ivec2 each = ivec2(size.x / int(world.eye_count), size.y);
  const int eye = column.x / each.x;
  const vec3 ray = normalize(ray_through(eye, (vec2(column.x - eye * each.x, column.y) + 0.5) / each));

  vec3 gathered = vec3(0);
  float from = 0;
  for (int slice = 0; slice < size.z; ++slice) {
    const float to = kFogReach * square(float(slice) / (size.z - 1));
    const vec3 point = lens.eyes[eye].position.xyz + ray * (from + to) / 2;
    // The nearest air stays clear, or standing by a lamp would veil the whole picture.
    gathered +=
        (scattered(point) + sunbeams(point, ray)) * (transmittance(from) - transmittance(to)) * smoothstep(2, 16, to);
    imageStore(fog_volume, ivec3(column, slice), vec4(gathered, 1));
    from = to;
  }
}
