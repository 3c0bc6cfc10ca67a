#include "app/serve.hpp"

#include <csignal>
#include <format>
#include <iostream>

#include "content/content.hpp"

namespace neonhold {
namespace {

constexpr std::chrono::seconds kGrace{3};  // For requests that are under way when it is told to stop.

std::string player_in(const std::string& text) {
  PlayerId player{};
  if (from_hex(text, player)) return to_hex(player);
  throw UserError(
      std::format(R"(a player is the 64 hexadecimal digits on the page of one of their runs, not "{}")", text));
}

void maintain(const ServeOptions& options) {
  const std::filesystem::path& file = options.service.database;
  if (!exists(file)) throw UserError({file.string()}, "there is no such database");
  Store store(file, Store::Use::server);
  if (options.backup) {
    store.back_up(*options.backup);
    std::cout << std::format("Wrote {}\n", options.backup->string());
  }
  if (options.remove_run) {
    if (store.remove_run(*options.remove_run) == 0) throw UserError({file.string()}, "it has no run with that id");
    std::cout << std::format("Removed run {}\n", *options.remove_run);
  }
  if (options.remove_player) {
    std::cout << std::format("Barred the player. Runs removed: {}\n",
                             store.remove_player(player_in(*options.remove_player)));
  }
  if (options.readmit_player) {
    if (!store.readmit_player(player_in(*options.readmit_player)))
      throw UserError({file.string()}, "that player is not barred");
    std::cout << "The player may send runs again\n";
  }
}

/// Keeps the signals that stop the server for `sigwait`, in this thread and in all that it starts.
sigset_t hold_stop_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM}) sigaddset(&signals, signal);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

/// All that was acknowledged is on the disk, so a client that never finishes need not be waited for.
void exit_after_grace() {
  std::thread([] {
    std::this_thread::sleep_for(kGrace);
    std::_Exit(0);
  }).detach();
}

}  // namespace

int run_serve(const ServeOptions& options, const ContentFolders& folders) {
  const std::filesystem::path& file = options.service.database;
  if (file.empty() || file == ":memory:") throw UserError("--db takes the name of a file");
  if (options.remove_run || options.remove_player || options.readmit_player || options.backup) {
    maintain(options);
    return 0;
  }
  const sigset_t signals = hold_stop_signals();
  const Content content = load_content(folders);
  const Service service(content, options.service);
  std::cout << std::format("Listening on {}\n", service.url()) << std::flush;
  int received = 0;
  sigwait(&signals, &received);
  exit_after_grace();
  return 0;
}

}  // namespace neonhold
