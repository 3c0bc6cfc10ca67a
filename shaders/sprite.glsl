layout(push_constant) uniform Sprite {
  vec4 corner;  // Top left, in the world.
  vec4 across;
  vec4 down;
  vec4 color;  // sRGB, and alpha.
  vec4 part;   // Of the picture: its low and high corner.
  uint shape;
}
sprite;
