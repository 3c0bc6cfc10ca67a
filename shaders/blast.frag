#version 460
#include "ball_surface.glsl"

const float kBands = 5;

// `along` is the direction in which a tongue of flame leaves the fire, and `height` runs to 1 at the longest tip.
float tongues(vec3 along, float height, float progress) {
  const vec3 point = along + ball_shape.x + (height * 0.6 - progress * 1.2);
  return (noise(point) * 0.6 + noise(point * 2.7) * 0.4) * 0.8 + 0.52 - height * 0.95;
}

// From outside, a burst whose heart burns away first.
float burst(vec3 normal, float progress) {
  const vec3 view = normalize(toward_eye());
  const vec3 outward = normal - view * dot(normal, view);
  const float reach = length(outward);
  const float heart = (0.45 - square(progress) * 2.6) * (1 - reach);
  return tongues(outward / (reach + 0.1) * 6, reach, progress) + progress * 0.6 + heart;
}

// From inside, a wall of flames that runs away over the floor and sinks.
float wall(vec3 normal, float progress) {
  return tongues(normalize(normal * vec3(1, 0, 1) + 1e-4) * 9, abs(normal.y), progress);
}

// Fire in flat bands of heat.
void main() {
  const vec3 normal = normalize(ball_normal);
  const float progress = ball_color.a;
  const float inside = smoothstep(0.75, 1.1, ball_shape.y);
  const float near = smoothstep(0.3, 0.8, ball_shape.y);
  const float heat = (mix(burst(normal, progress), wall(normal, progress), inside) - mix(0.12, 0.95, progress)) * 1.5;

  const float bands = min(heat, 1) * kBands;
  const float stepped = saturate((floor(bands) + smoothstep(0, fwidth(bands) * 1.5 + 1e-4, fract(bands))) / kBands);
  const vec3 hue = ball_color.rgb / peak(ball_color.rgb);
  const vec3 ember = vec3(0.55 + 0.45 * hue.r, pow(hue.g, 3.5), hue.b * 0.7);
  const vec3 flame = mix(mix(ember, hue, stepped), vec3(1), pow(stepped, 6) * mix(0.9, 0.2, near));
  // One that fills the view is thin, so that the fight shows through it. From outside, its far side is hidden.
  const float body = mix(0.9, 0.24, near) * stepped;
  const float side = dot(normal, toward_eye()) > 0 ? 1 : inside;
  const vec3 light = flame * body * (0.1 + stepped * stepped * 1.2) + ember * contour(heat, 1.3) * 0.45;
  const float range = length(toward_eye());
  const float strength = side * (1 - square(progress)) * transmittance(range) * saturate(ball_point.y * 3);
  color = vec4(light * peak(ball_color.rgb), body * 0.7) * strength * smoothstep(0.2, 1, range);
}
