#include "window/desktop.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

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

std::vector<std::string> game_words(const std::string& display, const std::vector<std::string>& arguments) {
  // SIGINT starts out ignored, as it does for a shell's background job.
  std::vector<std::string> words{"env", "--ignore-signal=INT", "-uWAYLAND_DISPLAY", display, "SDL_VIDEO_DRIVER=x11"};
  words.append_range(std::array{"NEONHOLD_VALIDATE=1", "NEONHOLD_LOG=1", "ALSOFT_DRIVERS=null"});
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

bool wait_for(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + 120s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(20ms);
  }
  return true;
}

Background::Background(const std::vector<std::string>& words) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, folder_.write("out", "").c_str(), O_WRONLY | O_APPEND, 0);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](const auto& word) { return const_cast<char*>(word.c_str()); });
  const int failure = posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw std::runtime_error("cannot start " + words[0]);
}

Background::~Background() {
  if (status()) return;
  signal(SIGTERM);
  if (wait_for([&] { return status().has_value(); })) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Background::signal(int number) const { kill(id_, number); }

std::optional<int> Background::status() {
  if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_) {
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
  }
  return status_;
}

int Background::finish() {
  if (!wait_for([&] { return status().has_value(); })) throw std::runtime_error("the program did not end");
  return *status_;
}

std::string Background::output() const { return read_file(folder_.path() / "out", 256 << 20); }

Display::Display()
    : server_({"sh", "-c", "exec Xvfb -displayfd 1 -screen 0 480x270x24 -nolisten tcp -noreset 2>/dev/null"}),
      setting_(display_of(server_)) {}

Desktop::Desktop(const std::vector<std::string>& arguments) : LoggedGame(game_words(setting(), arguments)) {
  until("the first frame", [](const State& state) { return state.number("frame") > 0; });
}

std::string Desktop::act(const std::vector<std::string>& words) {
  std::vector<std::string> command{"env", setting(), "xdotool"};
  command.append_range(words);
  const ProgramResult result = run_program(command);
  if (result.status != 0) throw std::runtime_error("xdotool " + words[0] + " failed: " + result.err);
  return result.out.substr(0, result.out.find('\n'));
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
