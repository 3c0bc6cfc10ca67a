#pragma once

#include "bench/report.hpp"

// Figures that only a fresh process can give.
namespace neonhold::bench {

/// Call it first: a child's peak memory starts from its parent's.
void measure_memory(Report& report);

/// From starting the program to its first frame of wave 1, written to a file.
void measure_start(double yardstick, Report& report);

}  // namespace neonhold::bench
