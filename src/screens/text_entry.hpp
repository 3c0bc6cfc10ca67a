#pragma once

#include "screens/page.hpp"

namespace neonhold {

struct TextPrompt {
  std::string title;
  std::string about;  // One line under it.
  std::string text;   // To start from.
  std::size_t most_letters = 24;
  /// Takes the text, or returns why not, which is shown while the page stays open.
  std::function<std::optional<std::string>(const std::string&)> submit;
};

/// A page that asks for a line of text: typed, pasted, or picked from its keys by a gamepad or a pointer.
/// It closes itself once `submit` takes the text. `submit` may open another page, which stays.
std::unique_ptr<Page> text_entry(Pages& pages, TextPrompt prompt);

}  // namespace neonhold
