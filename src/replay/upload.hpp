#pragma once

#include <filesystem>
#include <string>

#include "replay/header.hpp"

namespace neonhold {

/// A replay's header, with its result as far as it was recorded. Quick. Throws UserError if the file is no replay.
ReplayHeader read_replay_header(const std::filesystem::path& replay);

/// The replay without its Views and packed tighter: itself a replay, which is watched by simulating it. One that is cut
/// short gives its commands up to the cut. The same replay always gives the same bytes. Throws UserError.
std::string make_upload(const std::filesystem::path& replay);

}  // namespace neonhold
