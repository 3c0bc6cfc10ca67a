#include "screens/replays_page.hpp"

#include <ctime>
#include <format>
#include <ranges>

#include "screens/run_chart.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kKeepWidth = 170;

enum class Shelf : std::uint8_t { all, bests, kept };

std::string local_time(std::time_t time) {
  std::tm parts{};
  std::string text(32, '\0');
  text.resize(localtime_r(&time, &parts) != nullptr ? std::strftime(text.data(), text.size(), "%F  %R", &parts) : 0);
  return text;
}

/// In the order of the headings.
std::vector<Cell> cells(std::array<std::string, 5> texts, std::optional<Color> note = {}) {
  return {{std::move(texts[0])},
          {.text = std::move(texts[1]), .at = 0.22F, .room = 0.34F},
          {std::move(texts[2]), 0.7F, Align::right},
          {std::move(texts[3]), 0.8F, Align::right},
          {std::move(texts[4]), 1, Align::right, note}};
}

std::string note_on(const Recording& recording) {
  if (recording.best) return "BEST";
  if (!recording.whole) return "CUT SHORT";
  if (recording.header.unranked) return "UNRANKED";
  return recording.header.result.outcome == Outcome::won ? "WON" : "";
}

std::string help_on(const Recording& recording) {
  const std::optional<Unranked>& unranked = recording.header.unranked;
  const std::string standing = unranked ? std::format("Unranked: {}  ·  ", describe(*unranked)) : "";
  return std::format("{}Waves: {}  ·  {} kB  ·  {}", standing, recording.header.result.waves,
                     with_commas(static_cast<std::int64_t>((recording.bytes + 999) / 1000)),
                     recording.file.filename().string());
}

class ReplaysPage final : public Page {
 public:
  ReplaysPage(Pages& pages, Library library, std::function<void(const std::filesystem::path&)> watch)
      : pages_(pages), library_(std::move(library)), watch_(std::move(watch)), recordings_(library_.list()) {
    show(Shelf::all);
  }

  [[nodiscard]] std::string_view name() const override { return "replays"; }

  void build(Form& form) override {
    Rect room = form.frame("REPLAYS");
    form.tabs(take_top(room, kRowHeight), {"ALL", "BESTS", "KEPT"}, std::to_underlying(shelf_),
              [this](std::size_t index) { show(static_cast<Shelf>(index)); });
    if (shown_.empty()) {
      constexpr std::array kEmpty{"Every run is recorded. Play one, and it will be here.",
                                  "The best ranked run on each board stays here for good.",
                                  "A replay that you keep is never removed to make room."};
      form.text(room.centre(), kEmpty.at(std::to_underlying(shelf_)),
                {28, form.theme().quiet(), Align::centre, 0, false});
      return;
    }
    Rect headings = take_top(room, 48);
    headings.high.x -= kKeepWidth + (static_cast<float>(shown_.size()) * kRowHeight > room.size().y ? 34 : 0);
    form.headings(headings, cells({"PLAYED", "RUN", "SCORE", "LENGTH", ""}));
    form.list(room, shown_.size(), [&](std::size_t index, Rect row) { add_row(form, row, shown_[index], index == 0); });
  }

 private:
  /// Its words are made once, since the page is built for every frame.
  struct Line {
    Recording* recording = nullptr;
    std::array<std::string, 5> texts;
    std::string help;
  };

  void show(Shelf shelf) {
    shelf_ = shelf;
    shown_.clear();
    for (Recording& recording : recordings_) {
      if ((shelf == Shelf::bests && !recording.best) || (shelf == Shelf::kept && !recording.kept)) continue;
      const ReplayHeader& header = recording.header;
      shown_.push_back({&recording,
                        {local_time(header.started), title_of(header), with_commas(header.result.score.total),
                         as_clock(header.result.ticks), note_on(recording)},
                        help_on(recording)});
    }
  }

  void add_row(Form& form, Rect row, const Line& line, bool first) {
    Recording& recording = *line.recording;
    const Theme& theme = form.theme();
    const Rect keep{{row.high.x - kKeepWidth + 8, row.low.y}, row.high};
    row.high.x -= kKeepWidth;
    Widget& watch = form.row(row, cells(line.texts, recording.best ? theme.highlight : theme.text.faded(0.55F)),
                             [this, &recording] { watch_(recording.file); });
    watch.help = line.help;
    watch.preferred = first;
    const Cell mark{recording.kept ? "KEPT" : "KEEP", 0.5F, Align::centre,
                    recording.kept ? theme.accent : theme.text.faded(0.55F)};
    form.row(keep, {mark}, [this, &recording] { toggle_kept(recording); }).help =
        std::format("Bests and kept replays stay. Of the rest, the oldest go beyond {} MB.", kLibraryBytes / 1000000);
  }

  void toggle_kept(Recording& recording) {
    if (!library_.keep(recording.file, !recording.kept))
      return pages_.notice("That could not be stored. Is the disk full?");
    recording.kept = !recording.kept;
  }

  Pages& pages_;
  Library library_;
  std::function<void(const std::filesystem::path&)> watch_;
  std::vector<Recording> recordings_;
  std::vector<Line> shown_;
  Shelf shelf_ = Shelf::all;
};

}  // namespace

std::string title_of(const ReplayHeader& header) {
  return in_capitals(header.mode) + (header.round.empty() ? "" : "  ·  " + in_capitals(header.round)) +
         (header.vr ? "  ·  VR" : "");
}

std::unique_ptr<Page> replays_page(Pages& pages, Library library,
                                   std::function<void(const std::filesystem::path&)> watch) {
  return std::make_unique<ReplaysPage>(pages, std::move(library), std::move(watch));
}

}  // namespace neonhold
