#include "app/sim.hpp"

#include <iostream>

#include "playtest/trace.hpp"

namespace neonhold {

int run_sim(const SimOptions& options, const ContentFolders& folders) {
  const Content content = load_content(folders);
  ScenarioRun run(content, read_scenario(options.scenario, content), options.engine);
  write_trace(run, content, std::cout, options.quiet);
  if (!std::cout.flush()) throw UserError("cannot write the trace");
  return 0;
}

}  // namespace neonhold
