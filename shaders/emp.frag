#version 460
#include "ball_surface.glsl"

// Drifting noise with a ragged fringe. A bolt runs where a sine or cosine of it crosses zero.
float turbulence(vec3 point) {
  return noise(point) + 0.3 * noise(point * 3.1) + 0.11 * noise(point * 9.7) + 0.035 * noise(point * 29);
}

float bolts(float wave) { return contour(wave, 1.6) + 0.1 * exp(-abs(wave) * 9); }

void main() {
  const vec3 normal = normalize(ball_normal);
  const float progress = ball_color.a;
  const float first = turbulence(normal * 2.3 + world.time * vec3(0.7, 1.1, 0.3));
  const float second = turbulence(normal * 3.4 + 17 - world.time * vec3(0.9, 0.5, 0.8));
  const float lightning = bolts(sin(first * 4.4)) * smoothstep(0.45, 0.9, second) +
                          bolts(cos(second * 6.5)) * smoothstep(0.6, 1, first) * 0.6;
  const float seam = exp(-max(ball_point.y, 0) * 4) * (0.3 + first);  // Where it sweeps the floor.
  const float strength = (0.4 + 0.6 * progress) * smoothstep(0, 0.12, progress) * smoothstep(0, 0.15, 1 - progress);
  const vec3 light = ball_color.rgb * (lightning + seam * 0.5 + pow(rim(), 4) * 0.25 + 0.012 * first * second) +
                     peak(ball_color.rgb) * lightning * lightning * 0.8;
  color = vec4(light * strength * transmittance(length(toward_eye())), 0);
}
