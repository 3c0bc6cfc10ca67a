#version 460
#include "frame.glsl"
#include "line_width.glsl"

layout(location = 0) in vec4 line_color;
layout(location = 1) in vec3 line_pixels;
layout(location = 2) in vec3 line_offset;
layout(location = 3) flat in vec2 line_style;
layout(location = 0) out vec4 color;

void main() {
  const vec3 pixels = line_pixels * gl_FragCoord.w;
  const float true_width = line_style.x * gl_FragCoord.w;
  const float width = drawn_width(true_width);
  const float off_centre = length(vec2(max(max(pixels.x, pixels.y), 0), pixels.z));
  const float coverage = smoothstep(-kFeather, kFeather, width / 2 - off_centre);
  const float strength = capped_width(true_width) / width * line_color.a * transmittance(length(line_offset));

  // The tone curve would flatten a bright line's soft border into steps, so the border is compressed beforehand.
  const float brightness = peak(line_color.rgb) * strength;
  const float border = coverage / (1 + max(brightness - 0.6, 0) * (1 - coverage));
  // A bright line is a tube with a pale core.
  const float core = exp(-square(off_centre / max(width * 0.3, 0.7))) * saturate(width / 2.5 - 0.3);
  const vec3 light = line_color.rgb * strength * (0.85 + 0.5 * core) + core * 0.3 * max(brightness - 0.9, 0);
  color = vec4(light * border, coverage * strength * line_style.y);
}
