#include "app/replay.hpp"

#include <format>
#include <iostream>

#include "app/play.hpp"
#include "app/shell.hpp"
#include "app/viewer.hpp"
#include "app/window.hpp"
#include "content/content.hpp"
#include "playtest/trace.hpp"
#include "replay/ranked.hpp"
#include "replay/rerun.hpp"

namespace neonhold {
namespace {

constexpr int kFailed = 1;

/// A replay that was cut short has no hash.
std::optional<std::string> difference(const RunResult& claimed, RunResult found) {
  if (claimed.score.total != found.score.total) {
    return std::format("it claims a score of {}, and its commands give {}", claimed.score.total, found.score.total);
  }
  if (claimed.hash == 0) found.hash = 0;
  if (replay::encode_result({.result = claimed}) == replay::encode_result({.result = found})) return std::nullopt;
  return "its commands do not lead to the end that it claims";
}

std::optional<std::string> false_seed(const ReplayHeader& header) {
  if (header.unranked || header.seed == ranked_seed(header.player, header.number)) return std::nullopt;
  return "it claims to be ranked, and its seed is not one that its player drew";
}

int verify(const std::filesystem::path& file, const Content& content) {
  const auto say = [&](const std::string& words) { std::cerr << file.string() << ": " << words << '\n'; };
  replay::Reader reader(file);
  const ReplayHeader& header = reader.header();
  std::optional<std::string> fault = replay::other_rules_or_content(header, content);
  if (!fault) {
    const std::unique_ptr<Game> game = replay::rerun(content, reader);
    write_end_line(*game, content, std::cout);
    fault = difference(header.result, replay::result_of(*game, content)).or_else([&] { return false_seed(header); });
  }
  if (fault || reader.ending() != replay::Ending::whole) say(fault.value_or(reader.remark()));
  return fault || reader.ending() == replay::Ending::damaged ? kFailed : 0;
}

/// It refuses a bad file before any window opens.
int watch(const ReplayOptions& options, const ContentFolders& folders) {
  EventQueue events;
  const Content content = load_content(folders);
  std::unique_ptr<replay::Playback> playback = replay::open_playback(options.file, content);
  if (!playback->remark().empty()) std::cerr << options.file.string() << ": " << playback->remark() << '\n';
  return run_window(events, content, {.quality = options.quality}, options.size,
                    [&](Shell& shell) { watch_replay(shell, options.file, std::move(playback)); });
}

}  // namespace

int run_replay(const ReplayOptions& options, const ContentFolders& folders) {
  if (!options.verify) return watch(options, folders);
  int status = 0;
  replay::blaming(options.file, [&] { status = verify(options.file, load_content(folders)); });
  return status;
}

}  // namespace neonhold
