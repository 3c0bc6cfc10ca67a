#pragma once

#include <string_view>

#include "screens/lobby.hpp"
#include "screens/run_chart.hpp"

namespace neonhold {

/// Which pages open when: the title, the pause menu over a run, and the result after it.
class Screens {
 public:
  /// `content` and `settings` must outlive it. No page is open yet.
  Screens(const Content& content, Settings& settings);

  [[nodiscard]] Pages& pages() { return pages_; }
  [[nodiscard]] const Pages& pages() const { return pages_; }
  [[nodiscard]] ScreenHooks& hooks() { return hooks_; }
  /// The top page's name, or "playing".
  [[nodiscard]] std::string_view current() const;

  void show_title();
  /// A run begins, and every page closes.
  void play(RunFacts facts);
  /// Call it for each View of the run. It shows the result when the run is over.
  void observe(const View& view, const std::string& unranked);
  void pause();
  /// Ends a tutorial with the offer of a real run.
  void finish_tutorial();

  /// Returns whether a menu answered, which is worth a click.
  bool handle(const MenuInput& input, const FormLook& look);

 private:
  [[nodiscard]] Lobby lobby() { return {content_, settings_, pages_, hooks_}; }

  const Content& content_;
  Settings& settings_;
  ScreenHooks hooks_;
  RunFacts run_;
  RunChart chart_;
  Pages pages_;
};

}  // namespace neonhold
