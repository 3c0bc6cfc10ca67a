#pragma once

#include <filesystem>
#include <functional>

#include "game/game.hpp"
#include "replay/playback.hpp"

namespace neonhold::replay {

/// What a View says of the run. It leaves the hash at 0.
RunResult result_in(const View& view, const Content& content);
/// With the hash.
RunResult result_of(const Game& game, const Content& content);

/// Why this game cannot simulate the run, if it cannot.
std::optional<std::string> other_rules(const ReplayHeader& header);
std::optional<std::string> other_content(const ReplayHeader& header, std::uint64_t content_hash);
std::optional<std::string> other_rules_or_content(const ReplayHeader& header, const Content& content);

/// Gives the game the replay's commands and orders. It asks `allow` before each stretch and `go_on` before each tick,
/// and returns false if either says no. Throws BadReplay.
bool feed(Game& game, const Content& content, Reader& reader, const std::function<bool(const Inputs&)>& allow,
          const std::function<bool()>& go_on);

/// Simulates any replay of these rules and this content, ranked or not, from the setup that it states. Given
/// `watchable`, it records it there with its Views. Throws BadReplay, or UserError if that cannot be written.
std::unique_ptr<Game> rerun(const Content& content, Reader& reader, const std::filesystem::path& watchable = {});

/// A replay that has only commands is simulated first, which needs its own rules and content. Throws UserError.
std::unique_ptr<Playback> open_playback(const std::filesystem::path& file, const Content& content);

}  // namespace neonhold::replay
