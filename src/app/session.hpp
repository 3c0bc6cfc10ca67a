#pragma once

#include <memory>
#include <optional>

#include "app/feature.hpp"

namespace neonhold {

/// The run in hand and its newest Views. An arena's level is kept from one run to the next.
class Session {
 public:
  Session(const Content& content, Engine engine) : content_(content), engine_(std::move(engine)) {}

  /// Another thread may call it while nothing else here is used.
  std::shared_ptr<const Level> level_for(const Layout& layout);
  void keep(std::shared_ptr<const Level> level) { level_ = std::move(level); }
  /// Makes the run's Game. Its first View still has to be taken.
  void start(Run run, std::shared_ptr<const Level> level);
  void close() { run_.reset(); }

  /// Returns the player if the tick put them in another rig, or back at their marker.
  const PlayerView* step(const Command& first, const Command& second);
  /// Takes new Views. Returns the second player if they are back at their marker.
  const PlayerView* refresh();

  /// Null on the title screen.
  [[nodiscard]] Run* run() { return run_ ? &*run_ : nullptr; }
  [[nodiscard]] const View& view() const { return view_; }
  /// What the second of two players sees.
  [[nodiscard]] const View& second_view() const { return second_view_; }
  /// Since the run ended.
  [[nodiscard]] float aftermath() const { return static_cast<float>(to_seconds(aftermath_)); }
  /// How many have been started.
  [[nodiscard]] int runs() const { return runs_; }

 private:
  const Content& content_;
  Engine engine_;
  std::shared_ptr<const Level> level_;
  std::optional<Run> run_;
  View view_;
  View second_view_;
  PlayerView player_;    // As of the last tick.
  bool jumped_ = false;  // That tick moved the player to another place.
  Tick aftermath_ = 0;   // The View's clock runs on, so that the last explosion plays out.
  int runs_ = 0;
};

}  // namespace neonhold
