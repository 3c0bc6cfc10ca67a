#include "window/desktop.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <sstream>
#include <thread>

#include "core/files.hpp"

namespace neonhold::testing {
namespace {

using namespace std::chrono_literals;
constexpr std::string_view kStatePrefix = "state ";

/// The server prints its number when it is ready.
std::string display_of(Background& server) {
  wait_for([&] { return server.status() || server.output().ends_with('\n'); });
  if (server.status()) throw std::runtime_error("Xvfb did not start");
  return "DISPLAY=:" + std::to_string(std::stoi(server.output()));
}

std::vector<std::string> game_words(const std::string& display, const std::vector<std::string>& arguments,
                                    const TempFolder& profile) {
  // SIGINT starts out ignored, as it does for a shell's background job.
  std::vector<std::string> words{"env", "--ignore-signal=INT", "-uWAYLAND_DISPLAY", display, "SDL_VIDEO_DRIVER=x11"};
  words.append_range(std::array{"NEONHOLD_VALIDATE=1", "NEONHOLD_LOG=1", "ALSOFT_DRIVERS=null"});
  words.append_range(profile_settings(profile));
  words.push_back((program_folder() / "neonhold").string());
  words.append_range(arguments);
  return words;
}

State parse_state(const std::string& line) {
  State state;
  std::istringstream words(line.substr(kStatePrefix.size()));
  for (std::string word; words >> word;) state.fields[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
  return state;
}

}  // namespace

std::vector<std::string> profile_settings(const TempFolder& folder) {
  const std::string path = folder.path().string();
  return {"XDG_CONFIG_HOME=" + path + "/config", "XDG_DATA_HOME=" + path + "/data",
          "XDG_STATE_HOME=" + path + "/state"};
}

Display::Display(const std::string& size)
    : server_({"sh", "-c", "exec Xvfb -displayfd 1 -screen 0 " + size + "x24 -nolisten tcp -noreset 2>/dev/null"}),
      setting_(display_of(server_)) {}

Desktop::Desktop(const std::vector<std::string>& arguments, const TempFolder& profile, const std::string& screen)
    : Display(screen), LoggedGame(game_words(setting(), arguments, profile)) {
  until("the first frame", [](const State& state) { return state.number("frame") > 0; });
}

std::string Desktop::act(const std::vector<std::string>& words) {
  std::vector<std::string> command{"env", setting(), "xdotool"};
  command.append_range(words);
  const ProgramResult result = run_program(command);
  if (result.status != 0) throw std::runtime_error("xdotool " + words[0] + " failed: " + result.err);
  return result.out.substr(0, result.out.find('\n'));
}

void Desktop::seek(const std::string& label, const std::string& way) {
  State state = after_frames(1);
  for (int left = 14; state.text("focus") != label; --left) {
    if (left == 0) throw std::runtime_error("no " + label + " on " + state.text("screen"));
    act({"key", way});
    state = until("the focus to move", [&](const State& now) { return now.text("focus") != state.text("focus"); });
  }
}

void Desktop::choose(const std::string& label, const std::string& way) {
  seek(label, way);
  act({"key", "Return"});
}

std::string Desktop::window() { return act({"search", "--name", "^Neonhold$"}); }

State LoggedGame::until(const std::string& what, const std::function<bool(const State&)>& holds) {
  std::optional<State> state;
  wait_for([&] { return ((state = latest()) && holds(*state)) || game_.status(); });
  if (state && holds(*state)) return *state;
  const std::string output = game_.output();
  throw std::runtime_error("waited in vain for " + what + "\n" + complaints() +
                           output.substr(output.size() - std::min<std::size_t>(output.size(), 600)));
}

State LoggedGame::until(const std::string& key, const std::string& value) {
  return until(key + "=" + value, [&](const State& state) { return state.text(key) == value; });
}

State LoggedGame::after_frames(int count) {
  const double frame = latest()->number("frame") + count;
  return until("more frames", [&](const State& state) { return state.number("frame") >= frame; });
}

std::optional<State> LoggedGame::latest() const {
  std::string output = game_.output();
  output.resize(output.rfind('\n') + 1);  // The last line may be half written.
  const std::size_t start = output.rfind(std::string(kStatePrefix) + "frame=");
  if (start == std::string::npos) return std::nullopt;
  return parse_state(output.substr(start, output.find('\n', start) - start));
}

std::string LoggedGame::complaints() const {
  std::string others;
  std::istringstream lines(game_.output());
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(kStatePrefix)) others += line + '\n';
  }
  return others;
}

}  // namespace neonhold::testing
