#include "bench/processes.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <format>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/temp_folder.hpp"

namespace neonhold::bench {
namespace {

/// Runs this program, and returns its peak memory in MB.
double run_child(std::vector<std::string> words) {
  words.insert(words.begin(), (program_folder() / "neonhold").string());
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  rusage usage{};
  if (status != 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
    throw UserError("the benchmark's `" + words[1] + "` failed");
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

double sim_memory(const char* arena, int multiple) {
  const TempFolder folder;
  folder.write("modes/horde.toml", std::format("inherits = 'overload'\nmultiplier = {}\n", multiple));
  const auto scenario = folder.write("run.toml", std::format("seconds = 15\nmode = 'horde'\narena = '{}'\nwave = 200\n"
                                                             "player = {{ bot = true, invulnerable = true }}\n",
                                                             arena));
  return run_child({"sim", scenario.string(), "--quiet", "--content", folder.path().string()});
}

}  // namespace

void measure_memory(Report& report) {
  const Baseline limit{"200 MB", 200, 1};
  const double on_flat = sim_memory("flat", 16);
  report.add({"peak memory of sim, 16x caps, crossroads", "MB", sim_memory("crossroads", 16), {}, limit});
  report.add({"peak memory of sim, 16x caps, flat", "MB", on_flat, {}, limit});
  report.add(
      {"peak memory of sim, 64x caps, flat", "MB", sim_memory("flat", 64), {}, Baseline{"16x caps", on_flat, 5}});
}

void measure_start(double yardstick, Report& report) {
  const TempFolder folder;
  const auto scenario = folder.write("run.toml", "seconds = 0.01\narena = 'crossroads'\nwave = 1\n");
  Samples starts;
  for (int i = 0; i < 5; ++i) {
    starts.time([&] {
      run_child({"capture", scenario.string(), "--size", "640x360", "--quality", "low", "--png",
                 (folder.path() / "a.png").string()});
    });
  }
  report.add("start to first frame", starts, Baseline{"Y", yardstick, 300});
}

}  // namespace neonhold::bench
