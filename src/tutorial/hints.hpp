#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tutorial/curriculum.hpp"
#include "tutorial/tally.hpp"

namespace neonhold {

inline constexpr int kMostShowings = 3;

/// For the player's profile: by a hint's name, how often it has been shown. One that is learned has kMostShowings.
using HintRecord = std::map<std::string, int>;

/// The hints of one run.
class Hints {
 public:
  /// All three must outlive it. It keeps `record` up to date.
  Hints(const Content& content, const Curriculum& curriculum, HintRecord& record);

  /// Call it once for every View, in order. With `silent`, as in a tutorial, it only notes what is learned.
  /// Returns whether the record changed.
  bool observe(const View& view, bool silent = false);
  [[nodiscard]] const std::optional<Guidance>& guidance() const { return guidance_; }

 private:
  struct Watch {
    HintId id;
    Tally when;
    Tally learned;
    bool shown = false;
  };

  bool attend(Watch& watch, const View& view, bool silent);
  void show(Watch& watch, const View& view);

  const Curriculum& curriculum_;
  HintRecord& record_;
  std::vector<Watch> watches_;  // Those not yet learned.
  std::optional<Guidance> guidance_;
  HintId showing_;
  Tick shown_at_ = kLongAgo;
  Tick ends_at_ = kLongAgo;
};

}  // namespace neonhold
