#version 460
#include "line.glsl"
#include "mesh.glsl"
#include "noise.glsl"

// A particle is a line whose place follows from its emitter, its index and its age alone, so nothing is simulated.
struct Emitter {
  vec3 at;
  float age;
  vec3 direction;
  float speed;
  vec3 color;
  float life;
  float scatter;
  float width;
  float shimmer;
  uint seed;
  float share;
};

layout(binding = 4) readonly buffer Emitters { Emitter emitters[]; };

const uint kSparks = 0;
const uint kRing = 1;
layout(push_constant) uniform Kind {
  uint kind;
  float lines;
};

// Thrown against drag and gravity. It skips along the floor instead of going through.
vec3 flight(vec3 from, vec3 velocity, float age, float drag, float gravity) {
  const float coasted = (1 - exp(-drag * age)) / drag;
  vec3 point = from + velocity * coasted;
  point.y -= gravity * (age - coasted) / drag;
  return vec3(point.x, max(point.y, -0.2 * point.y), point.z);
}

Line spark(Emitter emitter, vec3 chance, vec3 heading) {
  const float left = 1 - emitter.age / (emitter.life * (0.4 + 0.6 * chance.y));
  const vec3 velocity = (emitter.direction + heading * emitter.scatter) * emitter.speed * (0.25 + 0.75 * chance.x);
  const vec3 hot = mix(emitter.color, vec3(peak(emitter.color)), pow(saturate(left), 4) * 0.6);
  const vec3 color = mix(hot, shimmer(chance.z + emitter.age * 3, 0.45) * peak(emitter.color), emitter.shimmer);
  const float tail = max(emitter.age - 0.02 - 0.05 * emitter.life, 0);
  return Line(flight(emitter.at, velocity, tail, 3.5, 9), flight(emitter.at, velocity, emitter.age + 0.004, 3.5, 9),
              emitter.width, vec4(color, left * (at_line_end() ? 1 : 0.1)), 0.5, 1);
}

// It faces along `direction` and slows to a stop at a radius of `speed`.
Line ring(Emitter emitter) {
  const float left = 1 - emitter.age / emitter.life;
  const vec3 across = normalize(cross(emitter.direction, vec3(0.36, 0.48, 0.8)));
  const mat2x3 plane =
      mat2x3(across, cross(emitter.direction, across)) * emitter.speed * (1 - 0.92 * left * left * left);
  const vec2 angles = (line_index() + vec2(0, 1)) / lines * kTau;
  return Line(emitter.at + plane * vec2(cos(angles.x), sin(angles.x)),
              emitter.at + plane * vec2(cos(angles.y), sin(angles.y)), emitter.width * left, vec4(emitter.color, left),
              0.3, 1);
}

// One of a dead enemy's own edges, tumbling away from where it was. `direction` is the enemy's velocity, and
// `color` its variant's tint.
Line shard(Emitter emitter, vec3 chance, vec3 heading) {
  const Edge edge = edges[line_index()];
  const float left = 1 - emitter.age / (emitter.life * (0.55 + 0.45 * chance.y));
  const vec3 back = -normalize(emitter.direction * vec3(1, 0, 1) + vec3(0, 0, -1e-3));
  const mat3 basis = mat3(vec3(back.z, 0, -back.x), vec3(0, 1, 0), back);
  const vec3 middle = basis * (edge.from + edge.to) / 2;
  const vec3 outward = normalize(middle + heading * 0.15) * emitter.speed * (0.35 + 0.65 * chance.x);
  const vec3 centre =
      flight(emitter.at + middle, emitter.direction * 0.45 + outward + vec3(0, 1, 0), emitter.age, 2.4, 9);
  const float turn = (1 - exp(-emitter.age * 1.5)) * (1.5 + 4 * chance.z);
  const vec3 arm =
      rotate(vec4(heading * sin(turn), cos(turn)), basis * (edge.to - edge.from) / 2) * saturate(left * 1.6);
  const float flash = exp(-emitter.age * 16);
  const vec3 own = peak(emitter.color) > 0 ? emitter.color * peak(edge.color) : edge.color;
  const vec3 color = mix(own, vec3(peak(own)), flash * 0.7) * (0.25 + 0.6 * left * left + flash);
  return Line(centre - arm, centre + arm, edge.width * (0.65 + 0.35 * flash),
              vec4(color, min(left * 1.3, 1) * (at_line_end() ? 1 : 0.4 + 0.6 * flash)), 1, 1);
}

void main() {
  const Emitter emitter = emitters[gl_InstanceIndex];
  const vec3 chance = random3(uvec3(emitter.seed, line_index(), 1));
  const vec3 heading = random_direction(random3(uvec3(emitter.seed, line_index(), 2)).xy);
  Line line;
  if (kind == kSparks) {
    line = spark(emitter, chance, heading);
  } else if (kind == kRing) {
    line = ring(emitter);
  } else {
    line = shard(emitter, chance, heading);
  }
  // Whatever flies into the player's face fades, so that it hides nothing.
  const float clear = kind == kRing || (kind == kSparks && emitter.speed < 8) ? 1.8 : 4.5;  // m
  if (lens.floor_clip != 0) line.color.a *= smoothstep(clear * 0.22, clear, distance(line.to, eye_position()));
  if (kind != kRing && fract(line_index() * 0.618034 + (emitter.seed & 255) / 256.0) > emitter.share) line.color.a = -1;
  emit_line(line);
}
