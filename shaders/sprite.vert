#version 460
#include "frame.glsl"
#include "sprite.glsl"

layout(location = 0) out vec2 uv;

void main() {
  uv = vec2((0x32 >> gl_VertexIndex) & 1, (0x2c >> gl_VertexIndex) & 1);
  gl_Position = lens.eyes[gl_ViewIndex].world_to_clip * (sprite.corner + sprite.across * uv.x + sprite.down * uv.y);
}
