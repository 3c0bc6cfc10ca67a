#pragma once

#include <cstdint>
#include <optional>

#include "game/setup.hpp"
#include "replay/header.hpp"

namespace neonhold {

struct Content;

inline constexpr Tick kMaxRankedTicks = 2 * 3600 * kTicksPerSecond;

/// Of the files that can change what happens in a run. Sounds, colours, comment lines and line endings are left out.
std::uint64_t content_hash(const Content& content);

/// What keeps a run that starts so off the boards, if anything. It does not look at the seed or the content.
std::optional<Unranked> why_unranked(const Content& content, const GameSetup& setup, const Layout& layout);

/// The header of a run that is about to start, which says whether it is ranked. Unless the caller already knows why it
/// is not, such as Unranked::seed, this draws the seed into `setup`.
ReplayHeader begin_run(const Content& content, GameSetup& setup, const Layout& layout, const PlayerId& player,
                       std::optional<Unranked> known = {});

/// The nearest command that a person could have given, on a screen or in VR. A ranked run has no others, so step the
/// game with what this returns.
Command within_limits(Command command, bool vr);

}  // namespace neonhold
