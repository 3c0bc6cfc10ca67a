#include "frame.glsl"

const float kFeather = 0.9;  // Pixels to each side of a line's border over which it fades.

// No thinner than a pixel, so that it never breaks up, and never so thick that it stops looking like a line.
float drawn_width(float pixels) { return clamp(pixels, 1.25, max(lens.size.y / 270, 1.5)); }
