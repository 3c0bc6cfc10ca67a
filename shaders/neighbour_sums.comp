#version 460
#define CELL_FUNCTION
#include "../src/flock/cell_math.glsl"

// One grid of the flock's neighbour sums, one boid an invocation, in three dispatches.
layout(local_size_x = 256) in;

const uint kAdd = 0;
const uint kRead = 1;
const uint kClear = 2;

layout(push_constant) uniform Job {
  CellGrid grid;
  uint first_word;  // Of this grid, among a boid's sums.
  uint words;       // In each cell.
  uint count;
  uint stage;
};
layout(binding = 2) readonly buffer Samples { uint samples[]; };  // All x, all y, all z, all velocities.
layout(binding = 3) buffer Cells { uint cells[]; };
layout(binding = 4) writeonly buffer Sums { uint sums[]; };  // One array a word.

void main() {
  const uint boid = gl_GlobalInvocationID.x;
  if (boid >= count) return;
  const uint x = cell_coordinate(samples[boid], grid.scale, grid.shift_x);
  const uint y = cell_coordinate(samples[count + boid], grid.scale, grid.shift_y);
  const uint z = cell_coordinate(samples[2 * count + boid], grid.scale, grid.shift_z);
  const uint velocity = samples[3 * count + boid];
  const uint cell = cell_index(grid, x, y, z) * words;
  const uvec4 own = uvec4(count_word(x), place_word(y, z), speed_xy_word(velocity), speed_z_word(velocity));

  for (uint word = 0; word < words; ++word) {
    if (stage == kAdd && velocity != 0) atomicAdd(cells[cell + word], own[word]);
    if (stage == kClear) cells[cell + word] = 0;
    if (stage == kRead) {
      const uint relative = word == 0 ? relative_count_word(cells[cell], own[0])
                                      : relative_word(cells[cell + word], own[word], cells[cell] & 0xffffu);
      sums[(first_word + word) * count + boid] = velocity != 0 ? relative : 0;
    }
  }
}
