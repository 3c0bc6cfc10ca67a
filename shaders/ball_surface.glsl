#include "frame.glsl"
#include "noise.glsl"

layout(location = 0) in vec3 ball_normal;
layout(location = 1) in vec3 ball_point;
layout(location = 2) flat in vec4 ball_color;
layout(location = 3) flat in vec2 ball_shape;
layout(location = 0) out vec4 color;

vec3 toward_eye() { return lens.eyes[gl_ViewIndex].position.xyz - ball_point; }

// 0 where it faces the eye, 1 on its outline.
float rim() { return saturate(1 - abs(dot(normalize(ball_normal), normalize(toward_eye())))); }

// A line along the zeros of `field`, about `pixels` wide at 1080p however fast the field changes.
float contour(float field, float pixels) {
  const float width = pixels * lens.size.y / 1080;
  const float drawn = max(width, 1);
  return exp(-square(field / (fwidth(field) * drawn + 1e-6))) * width / drawn;
}
