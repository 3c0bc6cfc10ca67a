#version 460
#include "shading.glsl"
#include "surface.glsl"
#include "textures.glsl"

layout(location = 0) in vec3 face_point;
layout(location = 1) in vec3 face_normal;
layout(location = 2) flat in vec4 face_color;
layout(location = 3) flat in vec4 face_flash;
layout(location = 4) flat in float face_fixed;
layout(location = 9) in vec3 face_local;
layout(location = 0) out vec4 color;

// Faint square flecks, seen only from close by, so that a bare wall or ramp still shows how fast it passes.
float grain(vec3 footprint) {
  const float kFleck = 0.25;  // m
  return 1 + (random3(floor(face_point / kFleck + 0.52)).x - 0.5) * 0.4 * face_fixed *
                 saturate(1 - peak(footprint) / kFleck * 4);
}

// A faint grid close by, on whatever can be stood on.
vec3 paving_joints(vec3 normal, vec3 footprint) {
  const vec3 lines = grid_lines(face_point + 0.13, footprint, 0.012);
  const float nearness = saturate(1 - peak(footprint) * lens.focal / 160);
  return face_color.rgb * (lines.x + lines.z) * 0.09 * face_fixed * smoothstep(0.7, 0.8, normal.y) * nearness;
}

// Black, but never so evenly that two facets look the same.
vec3 plain(vec3 normal, float slant) {
  const vec3 tint = mix(face_color.rgb, vec3(1), 0.35);
  const float key = saturate(dot(normal, kToEclipse));
  const float facet = 0.15 + 0.12 * normal.y + 0.55 * key + 0.6 * slant * slant * slant;
  const vec3 ambient =
      world.sky_color * (0.03 + 0.03 * normal.y + 0.25 * pow(1 - slant, 4)) + world.eclipse_color * key * key * 0.005;
  return face_color.rgb * face_color.a * facet * 0.7 + tint * (light_on(face_point, normal) * 0.06 + ambient);
}

// Facets in their own colour, each a little different: warm where the sun strikes them, and cool under the sky.
vec3 daylit(vec3 normal) {
  const vec3 albedo = mix(face_color.rgb, vec3(peak(face_color.rgb)), 0.04) * face_color.a;
  const vec3 own = 1 + (0.45 - 0.25 * square(normal.y)) * sin(dot(normal, vec3(83, 17, 111)) + vec3(0, 0.5, 0.9));
  vec3 light = world.sky_color * (2.2 + 1.2 * normal.y) + light_on(face_point, normal) * 1.1;
  if (world.dusk > 0) {
    const float facing = dot(normal, world.to_sun);
    const float open = sunlit(face_point + normal * world.volume_cell * 1.1);
    const vec3 sunlight = world.eclipse_color + world.horizon_color * 2;
    light += mix(sunlight, vec3(dot(sunlight, vec3(0.33))), 0.3) * smoothstep(0, 0.7, facing) * open +
             world.horizon_color * 0.3 * square(0.5 + 0.5 * facing);
  }
  return albedo * own * light;
}

vec3 crystal(vec3 normal, float slant, vec3 footprint) {
  const float facet = 0.3 + 0.35 * saturate(dot(normal, kToEclipse)) + 0.6 * slant * slant;
  return face_color.rgb * face_color.a * facet * crystal_pattern(face_local, footprint);
}

// White hot where it faces the eye, and deep in colour toward its outline.
vec3 lamp(vec3 light, vec3 normal, float slant) {
  const float hot = pow(slant, 8) * max(peak(light) - 0.9, 0);
  return light * (0.1 + 0.9 * slant * slant * slant + 0.2 * saturate(dot(normal, kToEclipse))) + hot * 0.3;
}

void main() {
  const vec3 footprint = footprint_of(face_point);
  const vec3 toward_eye = lens.eyes[gl_ViewIndex].position.xyz - face_point;
  const float range = length(toward_eye);
  const vec3 normal = normalize(face_normal);
  const float slant = saturate(dot(normal, toward_eye) / range);
  const uint surface = uint(face_flash.a);

  vec3 light = face_color.rgb * face_color.a;
  if (surface == kGlow) light = lamp(light, normal, slant);
  if (surface == kLiquid) {
    const bool falls = world.dusk > 0 && normal.y < 0.95;
    light = falls ? falling_liquid(face_point, footprint, light) : liquid(face_point, footprint, light, slant);
  }
  if (surface == kCrystal) light = crystal(normal, slant, footprint);
  if (surface == kLand) light = daylit(normal) * land_texture(face_point, normal, footprint);
  if (surface == kMasonry) light = daylit(normal) * masonry_texture(face_point, normal, footprint);
  if (surface == kLava) light *= lava(face_point, footprint, 0.8);
  if (surface <= kGrid) light = plain(normal, slant) * grain(footprint);
  if (surface == kGrid) light += face_color.rgb * 0.4 * triplanar_grid(face_point, normal, footprint);
  if (surface == kPlain) light += paving_joints(normal, footprint);
  color = vec4(through_fog(light + face_flash.rgb, range), 1);
}
