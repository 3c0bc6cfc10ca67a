#include "support/support.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "content/content.hpp"
#include "core/files.hpp"

namespace neonhold::testing {
namespace fs = std::filesystem;

const Content& shipped_content() {
  static const Content content = load_content();
  return content;
}

fs::path source_path(std::string_view relative) {
  return fs::canonical(program_folder() / "content").parent_path() / relative;
}

ProgramResult run_program(const std::vector<std::string>& words) {
  const TempFolder folder;
  const fs::path out = folder.path() / "out";
  const fs::path err = folder.path() / "err";
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY | O_CREAT, 0600);
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = const_cast<char*>(words[i].c_str());

  pid_t child = 0;
  const int failure = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw std::runtime_error("cannot start " + words[0]);
  int status = 0;
  waitpid(child, &status, 0);
  constexpr std::size_t kMaxOutput = 256 << 20;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(out, kMaxOutput),
          read_file(err, kMaxOutput)};
}

ProgramResult run_game(const std::vector<std::string>& arguments, const std::vector<std::string>& environment) {
  std::vector<std::string> words{"env"};
  words.append_range(environment);
  words.push_back((program_folder() / "neonhold").string());
  words.append_range(arguments);
  return run_program(words);
}

}  // namespace neonhold::testing
