// The sky of an arena with an atmosphere: a banded sun, clouds of coarse pixels, and a sea of mist below.

const float kSunRadius = 0.13;  // Radians.

// 1 toward the sun's bearing, and 0 away from it.
float sunward(vec3 ray) { return 0.5 + 0.5 * dot(normalize(ray.xz + 1e-5), normalize(world.to_sun.xz)); }

vec3 afterglow(vec3 ray) {
  const float height = max(ray.y, 0);
  const float side = square(sunward(ray));
  const float near_sun = saturate(dot(ray, world.to_sun));
  return world.sky_color * (0.05 + 0.8 * exp(-height * 3.5)) +
         world.horizon_color * (0.12 + 0.6 * side) * exp(-height * 7) +
         world.eclipse_color * (0.02 * pow(near_sun, 24) + 0.3 * pow(side, 5) * exp(-height * 18));
}

// How thick the cloud is, in four steps from 0 to 1.
float cloud_cover(vec3 ray) {
  const float kPixel = 0.022;
  const vec2 ahead = normalize(world.to_sun.xz);
  const vec2 plane = ray.xz * mat2(-ahead.y, ahead.x, ahead) / (max(ray.y, 0) + 0.22) + world.time * 0.006;
  const vec2 cell = (floor(plane / kPixel) + 0.5) * kPixel * vec2(0.7, 2.6);
  const float billow =
      noise(vec3(cell, 3)) * 0.62 + noise(vec3(cell * 2.9, 5)) * 0.26 + noise(vec3(cell * 8, 8)) * 0.12;
  return floor(saturate((billow - 0.52) * 4.5) * 4) / 4;
}

// Its colour, and how much of the pixel it covers. Gaps sink through its lower half, widening as they go.
vec4 sun(vec3 ray) {
  const vec3 right = normalize(cross(world.to_sun, vec3(0, 1, 0)));
  const vec2 place = vec2(dot(ray, right), dot(ray, cross(right, world.to_sun)));
  const float up = place.y / kSunRadius;
  const float off_gap = abs(fract(up * 5 + world.time * 0.06) - 0.5) / 5 * kSunRadius;
  const float gap = (0.45 - up) * 0.06 * kSunRadius;
  const float bands = gap > 0 ? smoothstep(-1, 1, (off_gap - gap) * lens.focal) : 1;
  const float disc = smoothstep(-1, 1, (kSunRadius - length(place)) * lens.focal);
  const float turn = atan(place.y, place.x) / kTau;
  const float arcs = sky_line(length(place) - 0.165, 0.0009) * step(0.2, fract(turn * 3 + world.time * 0.004)) +
                     sky_line(length(place) - 0.21, 0.0014) * step(0.5, fract(turn * 5 - world.time * 0.006));
  return vec4(mix(world.horizon_color * 2.2, world.eclipse_color * 0.95, smoothstep(-0.9, 0.7, up)),
              disc * bands + arcs * 0.35);
}

vec3 dusk_sky(vec3 ray) {
  const vec3 glow = afterglow(ray);
  if (ray.y < 0) return mix(glow, world.sky_color * 0.4 + glow * 0.15, smoothstep(0, 0.12, -ray.y));
  const float cover = cloud_cover(ray) * smoothstep(0.03, 0.2, ray.y);
  const vec3 lit_rim = world.horizon_color * (0.1 + 0.5 * square(sunward(ray))) * exp(-ray.y * 1.8);
  const vec3 cloud = mix(glow + lit_rim, glow * 0.5 + lit_rim * 0.12, cover);
  vec3 light = mix(glow + stars(ray) * smoothstep(0.25, 0.7, ray.y), cloud, saturate(cover * 3));
  if (dot(ray, world.to_sun) < 0.9) return light;
  const vec4 disc = sun(ray);
  return mix(light, disc.rgb, disc.a);
}
