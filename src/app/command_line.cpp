#include "app/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <functional>
#include <iostream>
#include <memory>

#include "app/authoring.hpp"
#include "app/bench.hpp"
#include "app/capture.hpp"
#include "app/check.hpp"
#include "app/options.hpp"
#include "app/play.hpp"
#include "app/preview.hpp"
#include "app/replay.hpp"
#include "app/scores.hpp"
#include "app/serve.hpp"
#include "app/sim.hpp"
#include "content/catalog.hpp"
#include "core/error.hpp"
#include "settings/settings.hpp"

namespace neonhold {
namespace {

constexpr int kBadUsage = 2;

/// The subcommands, and the one that the arguments chose.
struct Program {
  CLI::App app{"Neonhold: a first-person neon wave game. With no command it opens the title screen.", "neonhold"};
  ContentFolders content;
  std::function<int()> chosen;
};

/// Adds a subcommand that calls `run` with its options, and returns both for the caller to join up.
template <class Options>
std::pair<CLI::App&, Options&> add_command(Program& program, const std::string& name, const std::string& help,
                                           int (*run)(const Options&, const ContentFolders&)) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = *program.app.add_subcommand(name, help);
  command.callback([&program, options, run] {
    program.chosen = [&program, options, run] { return run(*options, program.content); };
  });
  return {command, *options};
}

CLI::Option* add_parsed(CLI::App& command, const std::string& flag, const std::string& help,
                        const std::function<void(const std::string&)>& parse) {
  return command.add_option_function<std::string>(flag, parse, help);
}

/// `value` is a whole number or an optional one.
template <class Value>
CLI::Option* add_whole(CLI::App& command, const std::string& flag, Value& value, std::uint64_t low, std::uint64_t high,
                       const std::string& help) {
  const auto parse = [=, &value](const std::string& text) { value = parse_whole(flag, text, low, high); };
  return add_parsed(command, flag, help, parse)->type_name("N");
}

/// `value` is a PixelSize or an optional one.
template <class Value>
CLI::Option* add_size(CLI::App& command, Value& value, const std::string& help) {
  const auto parse = [&value](const std::string& text) { value = parse_size("--size", text); };
  return add_parsed(command, "--size", help, parse)->type_name("WxH");
}

/// `names` are in the order of Enum's values. `value` is an Enum or an optional one.
template <class Enum, class Value>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, Value& value, const std::vector<std::string>& names,
                        const std::string& help) {
  const auto parse = [=, &value](const std::string& text) {
    value = static_cast<Enum>(parse_choice(flag, text, names));
  };
  return add_parsed(command, flag, help, parse)->type_name(CLI::detail::join(names, "|"));
}

void add_engine(CLI::App& command, Engine& engine) {
  add_whole(command, "--threads", engine.threads, 1, 64, "Threads that move the horde");
  add_choice<FlockBackend>(command, "--flock", engine.flock, {"auto", "simd", "portable", "gpu"},
                           "What computes the flock. All give the same result");
}

/// `quality` is a Quality or an optional one.
template <class Value>
void add_quality(CLI::App& command, Value& quality, const std::string& help) {
  add_choice<Quality>(command, "--quality", quality, {kQualityNames.begin(), kQualityNames.end()}, help);
}

void add_play(Program& program) {
  auto [command, options] = add_command(program, "play", "Starts a mode at once", run_play);
  CLI::Option* mode = command.add_option("MODE", options.mode, "swarm, overload or bastion")->required()->type_name("");
  command.add_option("--round", options.round, "Bastion's: a name, a number or a file")->type_name("NAME");
  command.add_option("--arena", options.arena, "In place of the mode's own")->type_name("NAME");
  add_whole(command, "--seed", options.seed, 0, INT64_MAX, "The same for every run, in place of a new one each time");
  add_quality(command, options.quality, "In place of the setting");
  add_size(command, options.size, "Of the window");
  add_engine(command, options.engine);
  command.add_flag("--vr", options.vr, "In a headset. With no MODE it opens the menu")
      ->trigger_on_parse()
      ->each([mode](const std::string&) { mode->required(false); });
  command.add_option("--record", options.record, "Also writes the replay of the latest run there")->type_name("FILE");
}

void add_capture(Program& program) {
  auto [command, options] = add_command(program, "capture", "Draws and records a run with no window", run_capture);
  command.add_option("scenario", options.source, "A scenario or a replay")->required()->type_name("FILE");
  command.add_option("--png", options.png, "Writes the last frame")->type_name("FILE");
  CLI::Option* frames = command.add_option("--frames", options.frames, "Writes every frame")->type_name("DIR");
  add_whole(command, "--fps", options.fps, 1, kMostFramesASecond, "Frames a second. The default is 30")->needs(frames);
  command.add_option("--wav", options.wav, "Writes the sound")->type_name("FILE");
  add_size(command, options.size, "The default is 1280x720");
  add_quality(command, options.quality, "The default is high");
}

void add_sim(Program& program) {
  auto [command, options] =
      add_command(program, "sim", "Plays a scenario with no window and prints its trace", run_sim);
  command.add_option("scenario", options.scenario, "A scenario file")->required();
  add_engine(command, options.engine);
  command.add_flag("--quiet", options.quiet, "Prints only the samples and the end");
  command.add_option("--record", options.record, "Writes its replay")->type_name("FILE");
}

void add_replay(Program& program) {
  auto [command, options] = add_command(program, "replay", "Watches a replay", run_replay);
  command.add_option("replay", options.file, "A replay file")->required()->type_name("FILE");
  command.add_flag("--verify", options.verify, "Simulates it again with no window, and prints its end line");
  add_quality(command, options.quality, "In place of the setting");
  add_size(command, options.size, "Of the window");
}

void add_bench(Program& program) {
  auto [command, options] = add_command(program, "bench", "Runs the benchmarks beside their baselines", run_bench);
  command.add_flag("--json", options.json, "Prints JSON in place of a table");
  add_choice<BenchPart>(command, "--only", options.only, {"tick", "crowd", "memory", "frame", "headset"},
                        "Runs one part");
}

void add_content_commands(Program& program) {
  auto [starter, starting] = add_command(program, "new", "Writes a small mod to start from", run_new);
  starter.add_option("dir", starting.folder, "Its folder, in which nothing is overwritten")->required();
  add_command(program, "reference", "Prints every key of the content's files", run_reference);
  auto [check, checking] = add_command(program, "check", "Validates the content", run_check);
  check.add_option("dir", checking.folder, "A folder of content to lay over the shipped one");
  check.add_option("--arena", checking.arena, "Looks for faults in this arena only")->type_name("NAME");
  check.add_option("--png", checking.png, "Draws the first arena with a fault from above")->type_name("FILE");
  auto [bake, baking] = add_command(program, "bake", "Stores an arena's navigation, so that it loads faster", run_bake);
  bake.add_option("arena", baking.arena, "The arena's name")->required();
}

void add_preview(Program& program) {
  auto [command, options] = add_command(program, "preview", "Draws a picture of an arena or a model", run_preview);
  command.add_option("name", options.name, "An arena or a model")->required();
  command.add_option("--png", options.png, "The picture to write")->type_name("FILE")->required();
  add_size(command, options.size, "The size of the picture");
  command.add_option("--at", options.at, "Where the camera is")->type_name("X,Y,Z");
  command.add_option("--look-at", options.look_at, "What it looks at")->type_name("X,Y,Z");
  command.add_option("--animation", options.animation, "Poses the model by this animation")->type_name("NAME");
  command.add_option("--time", options.time, "Seconds into the animation")->type_name("T");
  command.add_flag("--first-person", options.first_person, "Shows the model as a weapon in hand");
}

void add_hosting(CLI::App& command, ServiceOptions& options) {
  command.add_option("--host", options.http.host, "The default, 127.0.0.1, serves only this machine")
      ->type_name("ADDRESS");
  add_whole(command, "--port", options.http.port, 0, 65535, "The default is 8420, and 0 is any that is free");
  auto* certificate = command.add_option("--cert", options.http.certificate, "A PEM certificate: speaks TLS");
  auto* key = command.add_option("--key", options.http.key, "Its private key");
  certificate->type_name("FILE")->needs(key->type_name("FILE")->needs(certificate));
  command.add_flag("--behind-proxy", options.http.behind_proxy, "Takes each sender from X-Forwarded-For");
  command.add_option("--words", options.judge.words, "More words to ban or allow in names")->type_name("FILE");
  add_whole(command, "--workers", options.judge.workers, 1, 256, "Runs simulated at once. The default is 1");
  add_whole(command, "--queue", options.judge.queue, 1, 4096, "Runs simulated or waiting. The default is 32");
  add_whole(command, "--time-limit", options.judge.time_limit, 1, 3000, "Seconds to simulate one. The default is 900");
  add_whole(command, "--request-rate", options.requests_a_minute, 1, 1000000,
            "A minute, for each sender. The default is 1200");
  add_whole(command, "--upload-rate", options.uploads_a_minute, 1, 1000000,
            "A minute, for each sender. The default is 60");
}

void add_serve(Program& program) {
  auto [command, options] = add_command(program, "serve", "Runs a leaderboard that checks every score", run_serve);
  command.add_option("--db", options.service.database, "Made if it is missing")->type_name("FILE")->required();
  add_hosting(command, options.service);
  add_whole(command, "--remove-run", options.remove_run, 1, INT64_MAX, "Removes it for good, and exits");
  command.add_option("--remove-player", options.remove_player, "Removes their runs, bars them, and exits")
      ->type_name("KEY");
  command.add_option("--readmit-player", options.readmit_player, "Lifts that bar, and exits")->type_name("KEY");
  command.add_option("--backup", options.backup, "Copies the database, and exits")->type_name("FILE");
}

void add_score_commands(Program& program) {
  auto [submit, sending] = add_command(program, "submit", "Sends a run to a leaderboard", run_submit);
  submit.add_option("replay", sending.replay, "One of your own ranked runs")->required()->type_name("FILE");
  submit.add_option("--server", sending.server, "The leaderboard's address")->type_name("URL")->required();
  submit.add_option("--name", sending.name, "To stand beside the score")->type_name("NAME")->required();
  auto [scores, listing] = add_command(program, "scores", "Lists the local boards", run_scores);
  scores.add_flag("--json", listing.json, "Prints JSON in place of tables");
  add_whole(scores, "--top", listing.top, 1, INT64_MAX, "Runs of each board. The default is 10, and all in JSON");
}

void describe(Program& program) {
  program.app.ignore_case()->fallthrough()->require_subcommand(0, 1);
  program.app.set_version_flag("--version", "neonhold " NEONHOLD_VERSION);
  program.app.add_option("--content", program.content, "Lays a folder of content over the shipped one")
      ->type_name("DIR")
      ->allow_extra_args(false);
  program.chosen = [&program] { return run_play({}, program.content); };
  add_play(program);
  add_capture(program);
  add_sim(program);
  add_replay(program);
  add_bench(program);
  add_content_commands(program);
  add_preview(program);
  add_serve(program);
  add_score_commands(program);
}

/// The first word that fits nothing, with the nearest command or flag.
std::string explain_extra(CLI::App& app) {
  const std::string word = app.remaining(true).front();
  const bool has_command = !app.get_subcommands().empty();
  std::vector<std::string> names;
  if (word.starts_with('-')) {
    for (const CLI::Option* option : (has_command ? app.get_subcommands().front() : &app)->get_options()) {
      if (option->nonpositional() && !option->get_group().empty()) names.push_back(option->get_name());
    }
    return "unknown option " + word + "; " + suggest_name(names, word);
  }
  if (has_command) return "unexpected argument \"" + word + "\"";
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  return "unknown command \"" + word + "\"; " + suggest_name(names, word);
}

int parse_and_run(int count, char** arguments) {
  Program program;
  describe(program);
  try {
    program.app.parse(count, arguments);
  } catch (const CLI::Success& help_or_version) {
    return program.app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    throw UserError(program.app.remaining_size(true) > 0 ? explain_extra(program.app)
                                                         : error.what() + std::string("; see --help"));
  }
  for (const auto& folder : program.content) {
    if (!std::filesystem::is_directory(folder)) throw UserError({folder.string()}, "this is not a folder of content");
  }
  return program.chosen();
}

int fail(std::string message) {
  std::ranges::replace(message, '\n', ' ');
  std::cerr << message << '\n';
  return kBadUsage;
}

}  // namespace

int run_command_line(int count, char** arguments) {
  try {
    return parse_and_run(count, arguments);
  } catch (const UserError& error) {
    return fail(error.what());
  } catch (const std::exception& error) {  // Such as a lost graphics device, or no memory.
    return fail(std::string("neonhold: ") + error.what());
  }
}

}  // namespace neonhold
