#ifndef NOISE_GLSL
#define NOISE_GLSL

// Three independent numbers from 0 to 1 for each cell.
vec3 random3(uvec3 cell) {
  uint bits = cell.x * 0x9e3779b1u ^ cell.y * 0x85ebca77u ^ cell.z * 0xc2b2ae3du;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
  bits = (bits ^ bits >> 13) * 0x297a2d39u;
  return vec3(uvec3(bits >> 22, bits >> 12, (bits ^ bits >> 16) >> 2) & 1023u) / 1023;
}

vec3 random3(vec3 cell) { return random3(uvec3(ivec3(cell))); }

vec3 random_direction(vec2 chance) {
  const float height = chance.x * 2 - 1;
  const float angle = chance.y * 6.2831853;
  return vec3(vec2(cos(angle), sin(angle)) * sqrt(1 - height * height), height).xzy;
}

// Smooth value noise from 0 to 1, with features 1 apart.
float noise(vec3 point) {
  const vec3 cell = floor(point);
  const vec3 blend = smoothstep(0, 1, point - cell);
  const uvec3 steps = uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
  const uvec3 low = uvec3(ivec3(cell)) * steps;
  const uvec3 high = low + steps;
  const uvec4 plane = uvec4(low.x, high.x, low.x, high.x) ^ uvec4(low.y, low.y, high.y, high.y);
  const uvec4 front = plane ^ low.z;
  const uvec4 back = plane ^ high.z;
  const vec4 corners = mix(vec4(ivec4((front ^ front >> 15) * 0x2c1b3c6du >> 8)),
                           vec4(ivec4((back ^ back >> 15) * 0x2c1b3c6du >> 8)), blend.z);
  const vec2 sides = mix(corners.xy, corners.zw, blend.y);
  return mix(sides.x, sides.y, blend.x) / 16777216;
}

// White with shifting colour, which always means danger.
vec3 shimmer(float phase, float whiteness) {
  const vec3 hue = 0.5 + 0.5 * cos(6.2831853 * (phase + vec3(0, 0.33, 0.67)));
  return mix(hue * hue, vec3(1), whiteness);
}

#endif
