#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "replay/header.hpp"

namespace neonhold {

/// Writes a run to disk as it is played, on a thread of its own. It watches the game, so nothing needs to call it.
class Recorder final : public Witness {
 public:
  /// `game` is at tick 0, and it and `content` must outlive this. Each of `files` gets the same bytes. A file that
  /// cannot be written throws nothing: see `failure`.
  Recorder(Game& game, const Content& content, const GameSetup& setup, ReplayHeader header,
           const std::vector<std::filesystem::path>& files);
  /// Finishes.
  ~Recorder() override;
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  /// For what the game does not tell it, such as Unranked::reloaded. The first reason stands.
  void unrank(Unranked reason);
  /// Writes the rest and closes the files. Returns the header with the result. A second call only returns that.
  const ReplayHeader& finish();
  /// The same for a run that nobody is playing: a failure is a UserError.
  void finish_or_throw();

  [[nodiscard]] const ReplayHeader& header() const;
  /// "FILE: why" once a file could not be written, as on a full disk. What it already holds still plays.
  [[nodiscard]] std::optional<std::string> failure() const;

  void commanded(const Command& first, const Command& second) override;
  void ordered(const Order& order) override;
  void heard(std::span<const Event> events) override;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace neonhold
