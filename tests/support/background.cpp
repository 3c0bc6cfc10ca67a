#include "support/background.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <thread>

#include "core/files.hpp"

namespace neonhold::testing {

using namespace std::chrono_literals;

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

}  // namespace neonhold::testing
