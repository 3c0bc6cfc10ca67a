#pragma once

#include <nlohmann/json_fwd.hpp>

#include "replay/header.hpp"
#include "scores/remote.hpp"
#include "support/background.hpp"

namespace neonhold::testing {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

/// The real `neonhold serve`, on a free port of this machine.
class Host {
 public:
  /// Returns once it listens. `before` comes ahead of the program, such as a command that sets a limit.
  explicit Host(const std::filesystem::path& database, const Words& flags = {}, Words before = {});

  [[nodiscard]] const std::string& url() const { return url_; }
  [[nodiscard]] std::string port() const { return url_.substr(url_.rfind(':') + 1); }
  [[nodiscard]] Remote remote() const { return Remote::at(url_).value(); }
  Background& process() { return *process_; }

  [[nodiscard]] HttpResponse get(const std::string& target) const;
  [[nodiscard]] Json json(const std::string& target) const;
  /// One request, which does not wait for a verdict.
  [[nodiscard]] Reply post(std::string_view upload, const Identity& signer, const std::string& name = "Ada") const;

 private:
  std::optional<Background> process_;
  std::string url_;
};

/// Someone with a profile of their own.
class Player {
 public:
  struct Played {
    std::filesystem::path file;  // Among their automatic recordings.
    std::string end_line;
  };

  /// Has the bot play a ranked run with the real `neonhold sim`. `keys` go at the top of its scenario.
  Played play(double seconds, const std::string& keys = "", const Words& flags = {});
  /// Runs the game with their profile.
  [[nodiscard]] ProgramResult run(const Words& arguments, Words environment = {}) const;
  [[nodiscard]] ProgramResult submit(const std::filesystem::path& file, const std::string& url,
                                     const std::string& name = "Ada") const;

  [[nodiscard]] std::filesystem::path folder() const { return home_.path() / "neonhold"; }
  [[nodiscard]] Identity identity() const;

 private:
  TempFolder home_;
  int runs_ = 0;
};

/// For filling a store directly. Runs with other seeds or scores are other runs.
Entry made_up_run(const Board& board, std::int64_t seed, std::int64_t score, std::string name);

}  // namespace neonhold::testing
