#include "app/sim.hpp"

#include <iostream>

#include "app/engines.hpp"
#include "playtest/trace.hpp"
#include "replay/ranked.hpp"
#include "replay/recorder.hpp"

namespace neonhold {
namespace {

/// Only a ranked run is the player's, so no other reads or makes their key.
ReplayHeader begin(const Content& content, Scenario& scenario) {
  if (!scenario.ranked) return begin_run(content, scenario.setup, scenario.layout, {}, Unranked::scenario);
  return begin_run(content, scenario.setup, scenario.layout, Identity::load().id());
}

}  // namespace

int run_sim(const SimOptions& options, const ContentFolders& folders) {
  const Content content = load_content(folders);
  Scenario scenario = read_scenario(options.scenario, content);
  if (std::error_code none; std::filesystem::equivalent(options.scenario, options.record, none)) {
    throw UserError({options.scenario}, "the replay would be written over this scenario");
  }
  const auto header = options.record.empty() ? std::nullopt : std::optional(begin(content, scenario));
  ScenarioRun run(content, std::move(scenario), with_flock_device(options.engine, Pace::flat_out));
  std::optional<Recorder> recorder;
  if (header) recorder.emplace(run.game(), content, run.scenario().setup, *header, std::vector{options.record});
  if (recorder && recorder->failure()) recorder->finish_or_throw();
  write_trace(run, content, std::cout, options.quiet);
  if (recorder) recorder->finish_or_throw();
  if (!std::cout.flush()) throw UserError("cannot write the trace");
  return 0;
}

}  // namespace neonhold
