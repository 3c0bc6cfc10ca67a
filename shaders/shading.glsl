// What the floor and the models' faces share: fog, reflections and the patterned surfaces.
#include "frame.glsl"
#include "light.glsl"
#include "noise.glsl"

layout(binding = 10) uniform sampler3D fog_volume;  // The eyes side by side.
layout(binding = 11) uniform sampler2DArray reflection;

vec2 screen_uv() { return gl_FragCoord.xy / lens.size; }

// The light that the fog between the eye and this range sends toward it.
vec3 fog_glow(float range) {
  if (lens.mirrored > 0) return vec3(0);
  const vec3 froxels = vec3(textureSize(fog_volume, 0));
  const float border = 0.5 * world.eye_count / froxels.x;
  const vec2 uv = screen_uv();
  const float across = (clamp(uv.x, border, 1 - border) + gl_ViewIndex) / world.eye_count;
  const float slice = sqrt(saturate(range / kFogReach)) * (froxels.z - 1) + 0.5;
  return textureLod(fog_volume, vec3(across, uv.y, slice / froxels.z), 0).rgb;
}

vec3 through_fog(vec3 color, float range) { return color * transmittance(range) + fog_glow(range); }

// The scene mirrored in the floor, smeared toward the viewer as on wet stone.
vec3 reflected(vec2 ripple, float smear, float slant) {
  if (world.reflectivity == 0 || lens.mirrored > 0) return vec3(0);
  const vec2 uv = screen_uv() + ripple;
  vec3 sum = vec3(0);
  for (int tap = -2; tap <= 2; ++tap) {
    sum += textureLod(reflection, vec3(uv.x, uv.y + tap * smear, gl_ViewIndex), 0).rgb * (3 - abs(tap));
  }
  return sum / 9 * world.reflectivity * mix(0.05, 1, square(square(1 - saturate(slant))));
}

// How much of a pixel the lines at whole coordinates cover. `footprint` is the pixel's size in those coordinates.
// They are drawn no thinner than a pixel and dimmed to match, and become their mean before they could make moire.
vec3 grid_lines(vec3 point, vec3 footprint, float true_width) {
  const vec3 width = min(vec3(true_width), footprint * lens.size.y / 400);  // Still a line when underfoot.
  const vec3 drawn = clamp(footprint * 1.3, width, vec3(0.5));
  const vec3 off_centre = abs(fract(point + 0.5) - 0.5);
  const vec3 lines = smoothstep(-footprint, footprint, drawn / 2 - off_centre) * width / drawn;
  return mix(lines, width, smoothstep(0.15, 0.4, footprint));
}

// A pixel's size along each axis, in metres. Call it outside any branch.
vec3 footprint_of(vec3 point) {
  const vec3 across = dFdx(point);
  const vec3 down = dFdy(point);
  return sqrt(across * across + down * down) + 1e-5;
}

// The world's grid, from the axes that run along the face.
float triplanar_grid(vec3 point, vec3 normal, vec3 footprint) {
  const vec3 weights = 1 - smoothstep(0.6, 0.9, abs(normal));
  return dot(grid_lines(point / 2, footprint / 2, 0.011) * 0.7 + grid_lines(point / 10, footprint / 10, 0.004),
             weights);
}

vec3 liquid(vec3 point, vec3 footprint, vec3 color, float slant) {
  const float kPixel = 0.25;  // m
  const vec3 cell = floor(point / kPixel + 0.013);
  const vec2 flat_cell = (cell.xz + cell.y) * kPixel;
  const float swell = noise(vec3(flat_cell * 0.45 + world.time * 0.12, world.time * 0.3));
  const float chop = noise(vec3(flat_cell * 1.1 - world.time * 0.25 + swell * 1.5, world.time * 0.5 + 7));
  const float crest = 1 - abs(swell + chop - 1) * 2.6;
  const float level = floor(saturate(crest) * 4.6) / 4;
  const float sharpness = 1 - smoothstep(kPixel, kPixel * 4, peak(footprint));
  const bool mirrors = abs(point.y - world.mirror_height) < 0.8;
  const vec3 mirror = mirrors ? reflected(vec2(chop - 0.5, swell - 0.5) * 0.02 * sharpness, 0.002, slant) : vec3(0);
  return color * mix(0.2, 0.03 + 0.62 * level * level * level, sharpness) * mix(1, 0.4, world.dusk) + mirror;
}

// The same pixels, in streaks that fall.
vec3 falling_liquid(vec3 point, vec3 footprint, vec3 color) {
  const float kPixel = 0.25;  // m
  const vec2 cell = floor(vec2(point.x + point.z, point.y) / kPixel) * kPixel;
  const float streak = noise(vec3(cell.x * 1.7, cell.y * 0.16 + world.time * 1.6, 0)) * 0.6 +
                       noise(vec3(cell.x * 3.1, cell.y * 0.7 + world.time * 8, 4)) * 0.4;
  const float level =
      mix(floor(saturate(streak * 2.2 - 0.55) * 4.6) / 4, 0.5, smoothstep(kPixel, kPixel * 4, peak(footprint)));
  return color * (0.05 + 0.6 * level * level) + peak(color) * 0.3 * pow(level, 5);
}

// The distance to the nearest border between drifting Voronoi cells, and a number from 0 to 1 for the cell.
vec2 plates(vec2 point) {
  vec3 nearest = vec3(9, 9, 0);
  for (int i = 0; i < 9; ++i) {
    const vec2 cell = floor(point) + vec2(i % 3 - 1, i / 3 - 1);
    const vec3 chance = random3(vec3(cell, 5));
    const vec2 wander = abs(fract(chance.xy + world.time * (0.04 + 0.06 * chance.z)) * 2 - 1);
    const float range = distance(point, cell + 0.1 + 0.8 * smoothstep(0, 1, wander));
    nearest = range < nearest.x ? vec3(range, nearest.x, chance.z) : vec3(nearest.x, min(nearest.y, range), nearest.z);
  }
  return vec2((nearest.y - nearest.x) / 2, nearest.z);
}

// Plates of crust with white cracks between them. `heat` from 0 to 1 widens the cracks and lights the plates.
vec3 lava(vec3 point, vec3 footprint, float heat) {
  const float kPlate = 1.7;  // m
  const vec2 ground = point.xz + point.y;
  const float drift = noise(vec3(ground * 0.13, world.time * 0.3));
  const vec2 plate = plates(ground / kPlate);
  const float pixel = sqrt(footprint.x * footprint.z + square(footprint.y)) / kPlate;
  const float width = 0.008 + 0.03 * heat * drift;
  const float drawn = max(width, pixel);
  const float crack = smoothstep(-pixel, pixel, drawn - plate.x) * width / drawn;
  const float glint = square(square(0.5 + 0.5 * sin(plate.y * 40 + world.time * (1.5 + 2 * plate.y))));
  const float blur = smoothstep(0.1, 0.5, peak(footprint) / kPlate);
  const float phase = drift * 1.5 + world.time * 0.2;
  const vec3 sharp =
      shimmer(phase, 0.75) * crack * (0.3 + 0.7 * heat) +
      shimmer(phase + plate.x * 1.2 + plate.y * 0.3, 0) * heat * (exp(-plate.x * 16) * 0.26 + glint * 0.03);
  return mix(sharp, shimmer(phase, 0.15 + 0.4 * heat) * (0.02 + 0.3 * heat), blur);
}
