#include "frame.glsl"

const float kFeather = 0.9;  // Pixels to each side of a line's border over which it fades.

// Never so thick that it stops looking like a line.
float capped_width(float pixels) { return min(pixels, lens.size.y / 270); }

// No thinner than a pixel, so that it never breaks up. It is dimmed to match.
float drawn_width(float pixels) { return max(capped_width(pixels), 1.25); }
