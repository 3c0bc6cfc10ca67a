#pragma once

#include <optional>
#include <string>

#include "content/round_draft.hpp"

namespace neonhold {

struct Hud;

/// The director's second window, which changes a draft. Its owner opens and saves that.
class RoundEditor {
 public:
  enum class Wish : std::uint8_t { none, open, save };

  /// Into the Dear ImGui window in hand, in the director's style.
  void draw(const Hud& hud);

  bool shown = false;
  std::optional<RoundDraft> draft;  // It keeps unsaved changes while it is not shown.
  std::string status;               // What came of the last wish.
  Wish wish = Wish::none;           // It waits for the owner to take it.

 private:
  void draw_buttons();
  void draw_list();

  std::size_t chosen_ = 0;
};

}  // namespace neonhold
