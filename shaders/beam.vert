#version 460
#include "line.glsl"

// A line that the CPU places: a piece of a tracer or a trail.
struct Beam {
  vec3 from;
  float from_strength;
  vec3 to;
  float to_strength;
  vec3 color;
  float width;
};

layout(binding = 4) readonly buffer Beams { Beam beams[]; };

void main() {
  const Beam beam = beams[gl_InstanceIndex];
  emit_line(Line(beam.from, beam.to, beam.width,
                 vec4(beam.color, at_line_end() ? beam.to_strength : beam.from_strength), 1, 1));
}
