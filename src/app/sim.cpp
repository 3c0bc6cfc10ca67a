#include "app/sim.hpp"

#include <iostream>

#include "app/engines.hpp"
#include "playtest/trace.hpp"

namespace neonhold {

int run_sim(const SimOptions& options, const ContentFolders& folders) {
  const Content content = load_content(folders);
  ScenarioRun run(content, read_scenario(options.scenario, content), with_flock_device(options.engine, Pace::flat_out));
  write_trace(run, content, std::cout, options.quiet);
  if (!std::cout.flush()) throw UserError("cannot write the trace");
  return 0;
}

}  // namespace neonhold
