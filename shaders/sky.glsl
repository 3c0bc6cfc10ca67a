#include "light.glsl"
#include "noise.glsl"

// A night sky under a ringed eclipse, which also tells the player which way they face.

const float kEclipseRadius = 0.15;  // Radians.

// A line of a fixed angular width, no thinner than a pixel.
float sky_line(float off_centre, float width) {
  const float drawn = max(width, 1.3 / lens.focal);
  return smoothstep(-1, 1, (drawn / 2 - abs(off_centre)) * lens.focal) * width / drawn;
}

vec3 stars(vec3 ray) {
  const float kCells = 46;
  const vec3 cell = floor(ray * kCells);
  const vec3 chance = random3(cell);
  const vec3 star = normalize(cell + 0.3 + 0.4 * chance);
  const float size = max(0.0006, 0.6 / lens.focal);
  const float spot = exp(-dot(ray - star, ray - star) / square(size)) * square(0.0006 / size);
  return mix(vec3(0.5, 0.7, 1), vec3(0.75, 0.65, 1), chance.y) * spot * pow(fract(chance.x * 37 + chance.z * 11), 16) *
         0.9;
}

// `angle` is from the eclipse's centre, and `around` a unit vector about it.
vec3 eclipse(float angle, vec2 around) {
  const float outside = angle - kEclipseRadius;
  const float streamers =
      noise(vec3(around * 3.5, world.time * 0.05)) * noise(vec3(around * 13, world.time * 0.1 + angle * 3));
  const float lit_side = 0.25 + 0.75 * square(0.5 + 0.5 * dot(around, vec2(-0.6, 0.8)));
  const float corona = exp(-max(outside, 0) / (0.012 + 0.075 * streamers)) * 0.22 + exp(-max(outside, 0) * 90) * 0.5;
  const float rim = sky_line(outside, 0.003) * 1.6;

  const float turn = atan(around.y, around.x) / kTau;
  const float arcs = sky_line(angle - 0.235, 0.0009) * step(0.16, fract(turn * 3 + world.time * 0.004)) +
                     sky_line(angle - 0.3, 0.0016) * step(0.45, fract(turn * 5 - world.time * 0.006));
  const float marks = sky_line((fract(turn * 72) - 0.5) / 72 * kTau * angle, 0.0008) * sky_line(angle - 0.252, 0.012);
  const float beyond_disc = smoothstep(-1, 1, outside * lens.focal);
  return world.eclipse_color * ((corona * beyond_disc + rim) * lit_side + (arcs + marks) * 0.14);
}

vec3 sky(vec3 ray) {
  const float height = max(ray.y, 0);
  const vec3 drifting = ray / (height + 0.35) * vec3(1.3, 3, 1.3) + world.time * 0.008;
  const float billow = noise(drifting);
  const float clouds = billow * (0.65 * noise(drifting * 2.7 + billow * 1.5) + 0.35 * noise(drifting * 7.3));
  vec3 light = world.sky_color * (0.012 + 0.75 * exp(-height * 9) + 1.1 * clouds * clouds * exp(-height * 1.8));
  light += world.haze_color * 2 * exp(-height * 5) * clouds + stars(ray) * smoothstep(0.05, 0.35, height);

  const float toward = dot(ray, kToEclipse);
  if (toward < 0.8) return light;
  const vec3 right = normalize(cross(kToEclipse, vec3(0, 1, 0)));
  const vec2 place = vec2(dot(ray, right), dot(ray, cross(right, kToEclipse)));
  const float angle = length(place) + 1e-6;
  const float disc = smoothstep(-1, 1, (kEclipseRadius - angle) * lens.focal);
  return light * (1 - disc) + eclipse(angle, place / angle) * smoothstep(0.8, 0.9, toward);
}
