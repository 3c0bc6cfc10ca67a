#pragma once

#include "bench/report.hpp"
#include "content/content.hpp"

namespace neonhold::bench {

/// Returns Y in milliseconds: what the usual design spends on steering alone at Swarm's caps.
double measure_yardstick(const Content& content, Report& report);

void measure_ticks(const Content& content, double yardstick, Report& report);
void measure_crowds(const Content& content, Report& report);

}  // namespace neonhold::bench
