#version 460
#include "ball_surface.glsl"

// A shell of fire that burns through from within, and leaves bright rims round its holes.
void main() {
  const vec3 point = normalize(ball_normal) * 2.4 + ball_shape.x;
  const float progress = ball_color.a;
  const float fuel = noise(point) * 0.6 + noise(point * 2.6 + progress) * 0.3 + noise(point * 7) * 0.1;
  const float burning = fuel - mix(0.2, 0.85, progress);
  const float shell = smoothstep(0, 0.02, burning) * (exp(-max(burning, 0) * 14) * 0.2 + 0.02 + pow(rim(), 4) * 0.4);
  // One that fills the view keeps only its lines.
  const float body = shell / (1 + square(min(ball_shape.y, 4)) * 24);
  const float lines = contour(burning, 1.3) * 0.7;
  const vec3 light = ball_color.rgb * (body + lines) + peak(ball_color.rgb) * lines * 0.6 * square(1 - progress);
  const float strength = (1 - progress) * transmittance(length(toward_eye())) * saturate(ball_point.y * 3);
  color = vec4(light, body + lines * 0.6) * strength;
}
