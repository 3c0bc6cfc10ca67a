#pragma once

#include <span>
#include <string>
#include <string_view>

#include "scores/entry.hpp"

// The leaderboard's HTML. It has no script, and its links are relative, so it can be served under any folder.
namespace neonhold {

inline constexpr std::int64_t kRunsAPage = 25;

struct Site {
  const Content& content;
  const std::string& rules;  // The present ones.
};

/// `boards` are those to link to.
std::string board_page(const Site& site, const BoardSlice& slice, std::span<const BoardSlice> boards);
std::string run_page(const Site& site, const Entry& entry);
std::string trouble_page(std::string_view reason);

std::string replay_file_name(const Entry& entry);

}  // namespace neonhold
