#version 460

#include "project.glsl"
// A sphere of light, seen from both sides: the EMP, or a blast.
struct Ball {
  vec3 centre;
  float radius;
  vec3 color;
  float progress;  // 0 to 1.
  float seed;
};

layout(binding = 4) readonly buffer Balls { Ball balls[]; };

// The constant is the number of quads from pole to pole. There are twice as many around.
layout(push_constant) uniform Sphere { int rows; };

layout(location = 0) out vec3 ball_normal;
layout(location = 1) out vec3 ball_point;
layout(location = 2) flat out vec4 ball_color;  // Alpha: its progress.
layout(location = 3) flat out vec2 ball_shape;  // Its seed, and its radius over its range.

void main() {
  const Ball ball = balls[gl_InstanceIndex];
  const int quad = gl_VertexIndex >> 2;
  const vec2 angles = vec2((quad / rows + (gl_VertexIndex & 1)) % (rows * 2), quad % rows + (gl_VertexIndex >> 1 & 1)) *
                      kTau / 2 / rows;
  ball_normal = vec3(cos(angles.x) * sin(angles.y), cos(angles.y), sin(angles.x) * sin(angles.y));
  ball_point = ball.centre + ball_normal * ball.radius;
  ball_color = vec4(ball.color, ball.progress);
  ball_shape = vec2(ball.seed, ball.radius / (distance(ball.centre, eye_position()) + 1e-3));
  emit_position(to_clip(ball_point), ball_point.y);
}
