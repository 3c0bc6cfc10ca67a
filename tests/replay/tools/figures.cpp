// Prints the table in docs/replays.md. With an argument, only the rows whose names have it in them.
#include <ctime>
#include <print>

#include "replay/recorder.hpp"
#include "replay/rerun.hpp"
#include "replay/upload.hpp"
#include "takes.hpp"

namespace neonhold::testing {
namespace {

struct Trial {
  std::string name;
  std::string scenario;
  Hand hand;
};

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void measure(const Content& content, const Trial& trial) {
  const Take take(content, trial.scenario, trial.hand);
  const std::string upload = make_upload(take.file);
  const double began = cpu_seconds();
  replay::Reader reader = replay::Reader::of_bytes(upload);
  const bool same = replay::rerun(content, reader)->hash() == take.header.result.hash;
  const double seconds = to_seconds(take.header.result.ticks);
  const double to_ten_minutes = 600 / seconds;
  std::println("| {} | {:.0f} s, {} waves | {:.0f} kB | {:.1f} MB | {:.0f} times{} |", trial.name, seconds,
               take.header.result.waves, static_cast<double>(upload.size()) / 1e3 * to_ten_minutes,
               static_cast<double>(std::filesystem::file_size(take.file)) / 1e6 * to_ten_minutes,
               seconds / (cpu_seconds() - began), same ? "" : ", TO ANOTHER HASH");
}

double thread_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// What recording takes from the game's own thread in each tick.
struct Stopwatch final : Witness {
  explicit Stopwatch(Recorder& timed) : recorder(timed) {}

  void commanded(const Command& first, const Command& second) override {
    ticks.push_back(-thread_milliseconds());
    recorder.commanded(first, second);
    ticks.back() += thread_milliseconds();
  }
  void ordered(const Order& /*order*/) override {}
  void heard(std::span<const Event> events) override {
    ticks.back() -= thread_milliseconds();
    recorder.heard(events);
    ticks.back() += thread_milliseconds();
  }

  Recorder& recorder;
  std::vector<double> ticks;
};

void measure_stalls(const Content& content) {
  const TempFolder folder;
  ScenarioRun run(content, parse_scenario("seconds = 14.9\nmode = 'overload'\narena = 'crossroads'\nwave = 128\n"
                                          "[player]\nbot = true\ninvulnerable = true\n",
                                          content));
  Recorder recorder(run.game(), content, run.scenario().setup, {}, {folder.path() / "run"});
  Stopwatch watch(recorder);
  run.game().watch(&watch);
  View view;
  std::size_t most = 0;
  while (!run.done()) {
    run.step();
    run.view(view);
    most = std::max(most, view.enemies.size());
  }
  const double began = cpu_seconds();
  recorder.finish();
  const double mean = std::ranges::fold_left(watch.ticks, 0.0, std::plus()) / static_cast<double>(watch.ticks.size());
  std::println("\nRecording up to {} enemies takes {:.2f} ms a tick, {:.2f} ms at worst, and {:.1f} ms at the end.",
               most, mean, std::ranges::max(watch.ticks), 1e3 * (cpu_seconds() - began));
}

}  // namespace
}  // namespace neonhold::testing

int main(int count, char** arguments) try {
  using namespace neonhold::testing;
  const neonhold::Content content = neonhold::load_content();
  const std::string bot = "[player]\nbot = true\ninvulnerable = true\n";
  const std::string round = content.rounds.name(neonhold::rounds_in_order(content).back());
  const std::string bastion = "seconds = 600\nmode = 'bastion'\narena = 'highlands'\nround = '" + round + "'\n" + bot;
  const std::vector<Trial> trials{
      {"Swarm, mouse and keys", kLongSwarm, mouse_hand()},
      {"Swarm, mouse and stick", kLongSwarm, mouse_hand(false)},
      {"Swarm, the bot", kLongSwarm},
      {"Swarm, VR", "seconds = 120\narena = 'crossroads'\nwave = 15\n" + bot, tracked_hands()},
      {"Overload, mouse", "seconds = 120\nmode = 'overload'\narena = 'crossroads'\nwave = 15\n" + bot, mouse_hand()},
      {"Bastion, mouse", bastion, mouse_hand()},
      {"Bastion, VR", bastion, tracked_hands()}};
  std::println("| run | played | upload | stored | verified faster than played |\n| --- | --- | --- | --- | --- |");
  for (const Trial& trial : trials) {
    if (count == 1 || trial.name.contains(arguments[1])) measure(content, trial);
  }
  if (count == 1 || std::string_view(arguments[1]) == "stalls") measure_stalls(content);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
