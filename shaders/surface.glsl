// Surface, in src/content/palette.hpp.
const uint kPlain = 0;
const uint kGrid = 1;
const uint kGlow = 2;
const uint kLiquid = 3;
const uint kLava = 4;
const uint kCrystal = 5;
const uint kLand = 6;
const uint kMasonry = 7;
