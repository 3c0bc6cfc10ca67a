#include "app/play.hpp"

#include "app/client.hpp"
#include "app/engines.hpp"
#include "app/reload.hpp"
#include "app/vr_client.hpp"
#include "content/content.hpp"

namespace neonhold {
namespace {

/// None for the title screen. It refuses a bad mode or round before any window opens.
std::optional<RunPlan> first_run(const Content& content, const PlayOptions& options, std::optional<ArenaId> arena) {
  if (!options.mode) return std::nullopt;
  const ModeId mode = content.modes.get(*options.mode);
  if (options.round && !content.modes[mode].bastion) {
    throw UserError("--round is for bastion; " + content.modes.name(mode) + " has no rounds");
  }
  const auto round = options.round.transform([&](const std::string& name) { return find_round(content, name, "."); });
  return plan_run(content, mode, round, arena);
}

template <class Loop>
int run_loop(EventQueue& events, Loop&& client, const std::function<void(Shell&)>& open, LiveContent* live = nullptr) {
  if (live != nullptr) live->attach(client.shell());
  open(client.shell());
  while (!client.shell().done()) {
    if (live != nullptr) live->follow(client.shell());
    client.frame(events);
  }
  return 0;
}

}  // namespace

int run_window(EventQueue& events, const Content& content, const RunOptions& options, std::optional<PixelSize> size,
               const std::function<void(Shell&)>& open) {
  return run_loop(events, Client(content, options, size), open);
}

int run_play(const PlayOptions& options, const ContentFolders& folders) {
  EventQueue events;  // First, so that a signal during loading also ends the program in good order.
  check_output(options.record);
  LiveContent live(folders);
  const Content& content = live.content();
  const auto arena = options.arena.transform([&](const std::string& name) { return content.arenas.get(name); });
  const std::optional<RunPlan> plan = first_run(content, options, arena);
  const auto open = [&](Shell& shell) { plan ? shell.start(*plan) : shell.show_title(); };
  const RunOptions run{arena, options.seed, with_flock_device(options.engine, Pace::real_time), options.quality,
                       options.record};
  if (options.vr) return run_loop(events, VrClient(content, run, options.size), open, &live);
  return run_loop(events, Client(content, run, options.size), open, &live);
}

}  // namespace neonhold
