#pragma once

#include "app/content_watch.hpp"

namespace neonhold {

class Shell;

/// The content of a game that is being played: the player's mods are in it, and it follows its files.
class LiveContent {
 public:
  /// Throws UserError if the shipped content or one of `given` is broken.
  explicit LiveContent(const ContentFolders& given);

  /// It stays at one address, and changes only in `follow`.
  [[nodiscard]] const Content& content() const { return content_; }

  /// Once, before the Shell shows anything.
  void attach(Shell& shell);
  /// Between frames: swaps in what has been loaded, and puts the player back where they were.
  void follow(Shell& shell);

 private:
  void shelve(Shell& shell, Reading& reading);
  void offer_ranked(Shell& shell);
  void swap(Shell& shell, Reading& reading);
  void turn(Shell& shell, const std::vector<std::string>& names, bool on);

  ContentWatch watch_;
  Content content_;
  ModShelf shelf_;
  std::string fault_;
};

}  // namespace neonhold
