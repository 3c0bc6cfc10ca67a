// The arithmetic of the neighbour sums, in the language that GLSL and C++ share, so that both run the same text.
//
// Space is cut into cells, and each body adds itself to one. Its neighbours are then the rest of that cell: a fixed
// amount of work however dense the flock, in whole numbers whose sum has no order. The grid shifts at random for each
// sample, so two bodies share a cell the more often the nearer they are, and the cells leave no pattern.
//
// A cell is four words of two 16-bit sums each: (count, x), (y, z), (vx, vy), (vz, 0).

struct CellGrid {
  uint scale;  // From a position to 64ths of a cell, times 4096.
  uint shift_x, shift_y, shift_z;
  uint level_bits;   // The table is 2^level_bits cells along x and z,
  uint height_bits;  // and 2^height_bits along y. Space wraps round it.
};

// A position counts 256ths of a metre. The result counts 64ths of a cell.
CELL_FUNCTION uint cell_coordinate(uint position, uint scale, uint shift) { return (position * scale >> 12u) + shift; }

CELL_FUNCTION uint cell_index(CellGrid grid, uint x, uint y, uint z) {
  uint level_mask = (1u << grid.level_bits) - 1u;
  uint column = ((z >> 6u) & level_mask) << grid.level_bits | ((x >> 6u) & level_mask);
  return column << grid.height_bits | ((y >> 6u) & ((1u << grid.height_bits) - 1u));
}

CELL_FUNCTION uint count_word(uint x) { return 1u | (x & 63u) << 16u; }
CELL_FUNCTION uint place_word(uint y, uint z) { return (y & 63u) | (z & 63u) << 16u; }

// A sampled velocity is three 7-bit numbers in bytes 0 to 2, and this bit if the slot holds a body.
const uint kPresent = 1u << 24u;
CELL_FUNCTION uint speed_xy_word(uint velocity) { return (velocity & 127u) | (velocity >> 8u & 127u) << 16u; }
CELL_FUNCTION uint speed_z_word(uint velocity) { return velocity >> 16u & 127u; }

// From a cell's word to the signed sums of (neighbour - own), given how many bodies the cell holds.
CELL_FUNCTION uint relative_word(uint total, uint own, uint count) {
  return ((total - count * own) & 0xffffu) | ((total >> 16u) - count * (own >> 16u)) << 16u;
}

// The same for the first word, whose low half becomes the number of neighbours.
CELL_FUNCTION uint relative_count_word(uint total, uint own) {
  return relative_word(total, own, total & 0xffffu) | ((total - 1u) & 0xffffu);
}
