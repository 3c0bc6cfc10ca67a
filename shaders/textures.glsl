// Coarse, unfiltered textures and the crystals' pattern. Each fades to its mean before it could shimmer.

float sharp_above(float size, vec3 footprint) { return 1 - smoothstep(0.25, 0.9, peak(footprint) / size); }

// The two axes that run most nearly along the face. On a wall the second is upright.
vec2 unwrapped(vec3 point, vec3 normal) {
  const vec3 lean = abs(normal) * vec3(1.01, 1, 1);
  return lean.y >= peak(lean) ? point.xz : lean.x > lean.z ? point.zy : point.xy;
}

// One of three shades, from -1 to 1, for each square of this size.
float texel(vec2 place, float size, vec3 footprint) {
  return (floor(random3(vec3(floor(place / size), size * 64)).x * 2.99) - 1) * sharp_above(size, footprint);
}

float land_texture(vec3 point, vec3 normal, vec3 footprint) {
  const vec2 place = unwrapped(point, normal);
  const vec2 snapped = floor(place * 4) / 4;
  const float patches = floor(noise(vec3(snapped * vec2(0.6, normal.y < 0.7 ? 1.6 : 0.6), 2)) * 4) / 1.5 - 1;
  return 1 + 0.16 * texel(place, 0.25, footprint) + 0.26 * patches * sharp_above(1, footprint);
}

// Blocks in courses, with joints one texel wide.
float masonry_texture(vec3 point, vec3 normal, vec3 footprint) {
  const float kTexel = 0.0625;  // m
  const vec2 block = abs(normal.y) > 0.7 ? vec2(1) : vec2(1, 0.5);
  vec2 place = unwrapped(point, normal) + kTexel / 2;
  place.x += floor(place.y / block.y) * 0.5;
  const vec2 within = mod(place, block);
  const float joint = min(within.x, within.y) < kTexel ? 1 : 0;
  const float stone =
      1 + 0.25 * texel(place / block * 0.5, 0.5, footprint) + 0.12 * texel(place, 2 * kTexel, footprint);
  return stone * (1 - 0.65 * mix(0.15, joint, sharp_above(2 * kTexel, footprint)));
}

// As `plates`, but through space.
vec2 voronoi(vec3 point) {
  vec3 nearest = vec3(9, 9, 0);
  for (int i = 0; i < 8; ++i) {
    const vec3 cell = floor(point - 0.5) + vec3(i & 1, i >> 1 & 1, i >> 2);
    const vec3 chance = random3(cell);
    const float range = distance(point, cell + 0.5 + 0.3 * sin(chance * 40 + world.time * (0.3 + 0.4 * chance.yzx)));
    nearest = range < nearest.x ? vec3(range, nearest.x, chance.z) : vec3(nearest.x, min(nearest.y, range), nearest.z);
  }
  return vec2((nearest.y - nearest.x) / 2, nearest.z);
}

// Cells that pulse, with bright veins between them. Its mean is about 1.
float veins(vec3 point, float size, vec3 footprint) {
  const vec2 cell = voronoi(point / size + vec3(0, -0.08 * world.time, 0));
  const float pixel = peak(footprint) / size;
  const float drawn = max(0.014, pixel * 0.7);
  const float vein = smoothstep(-pixel, pixel, (drawn - cell.x) * 2) * 0.014 / drawn;
  const float pulse = square(0.5 + 0.5 * sin(cell.y * 30 + world.time * 0.9));
  return mix(1, 0.12 + 0.8 * pulse + 1.1 * exp(-cell.x * 16) + 3.5 * vein, sharp_above(size * 0.5, footprint));
}

// Fine cells within coarse ones, so that it shows on an orb in the hand and on a portal across the valley.
float crystal_pattern(vec3 point, vec3 footprint) {
  return veins(point, 0.42, footprint) * mix(1, veins(point, 1.7, footprint), smoothstep(0.004, 0.05, peak(footprint)));
}
