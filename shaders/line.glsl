// Expands a line into a rectangle on the screen, of which line.frag lights a capsule. Four vertices make a line.
#include "line_width.glsl"
#include "project.glsl"

layout(location = 0) out vec4 line_color;       // Alpha: the strength.
layout(location = 1) out vec3 line_pixels;      // Past its start, past its end and to its side, each times w.
layout(location = 2) out vec3 line_offset;      // m from the eye, in units of the fog that it is seen through.
layout(location = 3) flat out vec2 line_style;  // Pixels wide at 1 m, and the share of the background that it covers.

struct Line {
  vec3 from;
  vec3 to;
  float width;  // m
  vec4 color;   // At this vertex's end.
  float cover;  // 0 adds to what is behind it.
  float fog;    // Times the ordinary fog.
};

int line_index() { return gl_VertexIndex >> 2; }
bool at_line_end() { return (gl_VertexIndex & 2) != 0; }

void hide_line() {
  gl_Position = vec4(2, 2, 2, 1);
  gl_ClipDistance[0] = 1;
}

void emit_line(Line line) {
  const vec4 from = to_clip(line.from);
  const vec4 to = to_clip(line.to);
  const float near = kNear * 1.2;
  if (max(from.w, to.w) <= near || line.color.a < 0) {
    hide_line();
    return;
  }
  const float crossing = (near - from.w) / (to.w - from.w);
  const vec2 span = vec2(from.w < near ? crossing : 0, to.w < near ? crossing : 1);
  const vec4 start = mix(from, to, span.x);
  const vec4 end = mix(from, to, span.y);

  const vec2 travel = (end.xy / end.w - start.xy / start.w) * lens.size / 2;
  const float pixels = length(travel);
  const vec2 along = pixels > 1e-4 ? travel / pixels : vec2(1, 0);
  const float width = line.width * lens.focal;
  const float margin = drawn_width(width / min(start.w, end.w)) / 2 + kFeather;
  const float side = (gl_VertexIndex & 1) != 0 ? margin : -margin;
  const float onward = at_line_end() ? margin : -margin;

  vec4 clip = at_line_end() ? end : start;
  clip.xy += (along * onward + vec2(-along.y, along.x) * side) * 2 / lens.size * clip.w;
  // Lifts it clear of the faces that it borders, unless they are seen at under about 20 degrees.
  clip.z *= min(1 + 2.6 * (drawn_width(width / clip.w) / 2 + kFeather) / lens.focal, 1.15);
  const vec3 point = mix(line.from, line.to, at_line_end() ? span.y : span.x);
  emit_position(clip, point.y);

  // A line shorter than its own caps would shine as a dot, and distant detail would clot.
  line_color = vec4(line.color.rgb, line.color.a * min((pixels + 0.4) / 2.5, 1));
  const vec2 past = vec2(margin, -pixels - margin);
  line_pixels = vec3(at_line_end() ? past.yx : past, side) * clip.w;
  line_offset = (point - eye_position()) * line.fog;
  line_style = vec2(width, line.cover);
}
