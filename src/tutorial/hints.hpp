#pragma once

#include <filesystem>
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

/// An absent file is an empty record. Throws UserError.
HintRecord read_hint_record(const std::filesystem::path& file);
/// The text of that file.
std::string hint_record_text(const HintRecord& record);

/// The hints of one run: one at a time, far apart, and each at most once.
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

  [[nodiscard]] bool may_show(const Watch& watch, const View& view) const;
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
