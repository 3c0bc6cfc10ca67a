#include "replay/library.hpp"

#include <chrono>
#include <format>
#include <fstream>
#include <map>
#include <tuple>

#include "replay/reader.hpp"

namespace neonhold {
namespace fs = std::filesystem;
namespace {

/// A recording with no end that has grown within this time may be a run that another copy of the game has paused.
constexpr std::chrono::hours kLongestPause{24};

/// An empty file of this name marks a recording as kept, so that keeping never rewrites one.
fs::path mark_of(fs::path file) { return file.replace_extension(".keep"); }

std::optional<Recording> read_recording(const fs::path& file) {
  if (file.extension() != kReplayExtension) return std::nullopt;
  try {
    const replay::Reader reader(file, replay::Reader::Care::skim);
    return Recording{file, reader.header(), fs::file_size(file), reader.ending() == replay::Ending::whole,
                     fs::exists(mark_of(file))};
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

/// Of equal scores, the oldest is the best. Each player has their own, so another's replay never displaces one.
void mark_bests(std::vector<Recording>& newest_first) {
  std::map<std::tuple<PlayerId, std::uint32_t, std::uint64_t, std::string, std::string, bool>, Recording*> bests;
  for (Recording& recording : newest_first) {
    const ReplayHeader& header = recording.header;
    if (header.unranked) continue;
    Recording*& best = bests[{header.player, header.rules, header.content, header.mode, header.round, header.vr}];
    if (best == nullptr || header.result.score.total >= best->header.result.score.total) best = &recording;
  }
  for (const auto& [board, best] : bests) best->best = true;
}

bool may_be_in_play(const Recording& recording) {
  std::error_code gone;
  return !recording.whole &&
         fs::file_time_type::clock::now() - kLongestPause < fs::last_write_time(recording.file, gone);
}

}  // namespace

Library::Library(fs::path folder) : folder_(std::move(folder)) {
  std::error_code later;  // A recorder says so when it cannot write there.
  fs::create_directories(folder_, later);
}

fs::path Library::file_for(const ReplayHeader& header) const {
  const std::chrono::sys_seconds started{std::chrono::seconds(header.started)};
  return folder_ / std::format("{:%F-%H%M%S}-{:016x}{}", started, header.number, kReplayExtension);
}

std::vector<Recording> Library::list() const {
  std::vector<Recording> recordings;
  std::error_code error;
  for (fs::directory_iterator entry(folder_, error); entry != fs::directory_iterator(); entry.increment(error)) {
    if (auto recording = read_recording(entry->path())) recordings.push_back(*std::move(recording));
  }
  std::ranges::sort(recordings, std::greater(), [](const Recording& r) { return std::tie(r.header.started, r.file); });
  mark_bests(recordings);
  return recordings;
}

bool Library::keep(const fs::path& file, bool kept) const {
  const fs::path mark = mark_of(folder_ / file.filename());
  if (kept) return std::ofstream(mark).is_open();
  std::error_code error;
  fs::remove(mark, error);
  return !error;
}

void Library::prune(std::uintmax_t bytes) const {
  const std::vector<Recording> recordings = list();
  std::uintmax_t total = 0;
  for (const Recording& recording : recordings) {
    const bool ours = recording.file == file_for(recording.header);
    if (!ours || recording.kept || recording.best) continue;
    total += recording.bytes;
    std::error_code gone;
    if (total > bytes && &recording != &recordings.front() && !may_be_in_play(recording)) {
      fs::remove(recording.file, gone);
    }
  }
}

}  // namespace neonhold
