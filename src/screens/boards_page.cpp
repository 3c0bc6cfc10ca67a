#include "screens/boards_page.hpp"

#include <format>

#include "scores/scorebook.hpp"
#include "screens/text_entry.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr int kRows = 10;
constexpr float kPanelWidth = 430;

template <class Value>
bool has_come(const Coming<Value>& coming) {
  return coming.valid() && coming.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// The one after `current`, going round.
std::string next_of(const std::vector<std::string>& choices, const std::string& current) {
  return choices[(std::ranges::find(choices, current) - choices.begin() + 1) % choices.size()];
}

void add_once(std::vector<std::string>& list, const std::string& item) {
  if (!std::ranges::contains(list, item)) list.push_back(item);
}

std::vector<Cell> cells_of(std::array<std::string, 5> texts) {
  return {{texts[0], 0.065F, Align::right},
          {.text = texts[1], .at = 0.1F, .room = 0.39F},
          {texts[2], 0.7F, Align::right},
          {texts[3], 0.86F, Align::right},
          {texts[4], 1, Align::right}};
}

void draw_details(Canvas& canvas, const Theme& theme, Rect panel, const Entry& entry) {
  draw_panel(canvas, panel, theme.accent.faded(0.4F));
  Rect room{panel.low + Vec2(30, 14), panel.high - Vec2(30, 14)};
  const auto start_of = [](Rect line) { return Vec2(line.low.x, line.centre().y); };
  const TextStyle name{.size = 30, .color = kWhite};
  canvas.text(start_of(take_top(room, 46)), cut_to_fit(canvas, entry.name, name, room.size().x), name);
  canvas.text(start_of(take_top(room, 58)), with_commas(entry.score),
              {.size = 44, .color = theme.accent, .glow = true});
  const auto lines = stat_lines(entry);
  const float height = std::min(44.0F, room.size().y / lines.size());
  for (const auto& [label, value] : lines) {
    const Rect line = take_top(room, height);
    canvas.text(start_of(line), in_capitals(label), label_style(theme.quiet()));
    canvas.text({line.high.x, line.centre().y}, value, {.size = 26, .color = theme.text, .align = Align::right});
  }
}

class BoardsPage final : public Page {
 public:
  BoardsPage(BoardsLobby lobby, Board first)
      : lobby_(std::move(lobby)), board_(std::move(first)), known_(boards_of(lobby_.content, lobby_.book.rules())) {
    for (const BoardSlice& stored : lobby_.book.boards()) known_.push_back(stored.board);
    if (const auto last = lobby_.book.last()) last_run_ = last->entry;
    load(last_run_.board == board_ ? std::max<std::int64_t>(0, last_run_.rank - 1) / kRows * kRows : 0);
  }

  [[nodiscard]] std::string_view name() const override { return "boards"; }

  void advance(float /*seconds*/) override {
    if (has_come(coming_slice_)) {
      const auto slice = coming_slice_.get();
      slice_ = slice.value_or(BoardSlice());
      problem_ = slice ? "" : "Sorry, " + slice.error() + ".";
    }
    if (has_come(coming_replay_)) {
      const auto file = coming_replay_.get();
      file ? lobby_.watch(*file) : lobby_.pages.notice("No replay: " + file.error());
    }
  }

  bool handle(const MenuInput& input) override {
    if (input.key != MenuKey::scroll_up && input.key != MenuKey::scroll_down) return false;
    turn_page(input.key == MenuKey::scroll_up ? -1 : 1);
    return true;
  }

  void build(Form& form) override {
    Rect room = form.frame("BOARDS");
    const Rect panel{{room.high.x - kPanelWidth, room.low.y + 2 * kRowHeight + 12}, room.high};
    const Rect top = take_top(room, kRowHeight);
    add_modes(form, {top.low, {panel.low.x, top.high.y}});
    add_filters(form, take_top(room, kRowHeight));
    add_pager(form, {{panel.low.x, top.low.y}, top.high});
    if (slice_.runs.empty()) return add_excuse(form, room);
    room.high.x = panel.low.x - 32;
    form.headings(take_top(room, 48), cells_of({"#", "PLAYER", "SCORE", "WAVES", "TIME"}));
    const float height = room.size().y / kRows;
    for (const Entry& entry : slice_.runs | std::views::take(kRows))
      add_run(form, take_top(room, height), panel, entry);
  }

 private:
  /// The values of `part` among the known boards that pass `test`, in order.
  template <class Test>
  [[nodiscard]] std::vector<std::string> choices(std::string Board::* part, const Test& test) const {
    std::vector<std::string> values;
    for (const Board& board : known_ | std::views::filter(test)) add_once(values, board.*part);
    return values;
  }
  [[nodiscard]] std::vector<std::string> choices(std::string Board::* part) const {
    return choices(part, [](const Board&) { return true; });
  }

  void add_modes(Form& form, Rect strip) {
    const std::vector<std::string> modes = choices(&Board::mode);
    std::vector<std::string> titles = modes;
    for (std::string& title : titles) title = in_capitals(mode_title(lobby_.content, {.mode = title}));
    form.tabs(strip, titles, std::ranges::find(modes, board_.mode) - modes.begin(), [this, modes](std::size_t index) {
      const Board& first = *std::ranges::find(known_, modes[index], &Board::mode);
      show({board_.rules, first.mode, first.round, board_.vr});
    });
  }

  void add_filters(Form& form, Rect strip) {
    std::size_t count = 0;
    const auto add = [&](const char* label, const std::string& value, const char* help, Press press) {
      form.row(column_of(strip, count++, 4, 16),
               {{label, 0, Align::left, form.theme().accent}, {value, 1, Align::right, {}, 0.62F}}, std::move(press))
          .help = help;
    };
    add("Board", online_ ? "ONLINE" : "LOCAL", "This machine's runs, or the server's.", [this] { switch_source(); });
    add("Device", board_.vr ? "VR" : "SCREEN", "Screens and headsets have boards of their own.",
        [this] { show({board_.rules, board_.mode, board_.round, !board_.vr}); });
    const auto rounds = choices(&Board::round, [this](const Board& board) { return board.mode == board_.mode; });
    if (rounds.size() > 1 || !board_.round.empty()) {
      add("Round", board_.round.empty() ? "YOUR OWN" : in_capitals(round_title(lobby_.content, board_)),
          "Each round has a board.",
          [this, rounds] { show({board_.rules, board_.mode, next_of(rounds, board_.round), board_.vr}); });
    }
    if (const auto rules = choices(&Board::rules); rules.size() > 1 && !online_) {
      add("Rules", rules_label(), "Unranked runs, and runs under other rules, are kept apart.",
          [this, rules] { show({next_of(rules, board_.rules), board_.mode, board_.round, board_.vr}); });
    }
  }

  [[nodiscard]] std::string rules_label() const {
    return board_.rules == lobby_.book.rules() ? "PRESENT" : in_capitals(board_.rules.substr(0, 8));
  }

  void add_pager(Form& form, Rect rect) {
    const std::string text =
        std::format("{}-{} OF {}", with_commas(slice_.offset + 1), with_commas(slice_.offset + std::ssize(slice_.runs)),
                    with_commas(slice_.total));
    const bool shown = slice_.total > kRows;
    const auto draw = [&theme = form.theme(), rect, text, shown](Canvas& canvas, bool focused) {
      if (!shown) return;
      canvas.text(rect.centre(), text, label_style(focused ? kWhite : theme.quiet(), Align::centre));
      for (const Vec2 side : {Vec2(-1, 0), Vec2(1, 0)}) {
        canvas.stroke(chevron(rect.centre() + side * (rect.size().x / 2 - 16), side, 10), {theme.accent, 2.5F});
      }
    };
    const auto click = [this, rect](Vec2 at) { turn_page(at.x < rect.centre().x ? -1 : 1); };
    form.add({.rect = rect, .label = "page", .draw = draw, .click = click, .pointer_only = true});
  }

  void add_excuse(Form& form, Rect room) const {
    std::string words = problem_.empty() ? "No runs yet. Yours can be the first." : problem_;
    if (coming_slice_.valid()) words = "Asking the server...";
    form.text(room.centre(), words, {.size = 30, .color = form.theme().quiet(), .align = Align::centre, .bold = false});
  }

  void add_run(Form& form, Rect rect, Rect panel, const Entry& entry) {
    const Theme& theme = form.theme();
    const bool marked = online_ ? entry.player == player_ : entry.id == last_run_.id;
    std::vector<Cell> cells = cells_of({with_commas(entry.rank), entry.name, with_commas(entry.score),
                                        with_commas(entry.stats.waves), minutes_text(entry.stats.seconds)});
    cells[2].color = theme.accent;
    if (marked) cells[0].color = cells[1].color = cells[2].color = theme.highlight;
    Widget& row = form.row(rect, std::move(cells), [this, entry] { watch(entry); });
    row.step = [this](int direction) { turn_page(direction); };
    row.aside = [&theme, panel, entry](Canvas& canvas) { draw_details(canvas, theme, panel, entry); };
    row.help = coming_replay_.valid() ? "Fetching the replay..." : "Choose a run to watch it.";
    if (slice_.total > kRows && !coming_replay_.valid()) row.help += " Left and right turn the page.";
    const bool has_marked = std::ranges::contains(slice_.runs, last_run_.id, &Entry::id) && !online_;
    row.preferred = has_marked ? marked : &entry == &slice_.runs.front();
  }

  void watch(const Entry& entry) {
    if (online_) {
      if (!coming_replay_.valid() && !coming_slice_.valid()) coming_replay_ = lobby_.book.fetch_replay(entry);
    } else if (std::error_code unseen; is_regular_file(lobby_.book.recording_of(entry), unseen)) {
      lobby_.watch(lobby_.book.recording_of(entry));
    } else {
      lobby_.pages.notice("That run's recording is no longer kept.");
    }
  }

  void switch_source() {
    online_ = !online_;
    if (online_ && player_.empty()) player_ = lobby_.book.player();
    show({lobby_.book.rules(), board_.mode, board_.round, board_.vr});
  }

  void show(Board board) {
    board_ = std::move(board);
    slice_ = {};
    load(0);
  }

  void turn_page(int direction) {
    const std::int64_t offset = slice_.offset + direction * kRows;
    if (offset >= 0 && offset < slice_.total && !coming_slice_.valid()) load(offset);
  }

  void load(std::int64_t offset) {
    problem_.clear();
    coming_slice_ = {};
    coming_replay_ = {};
    if (!online_) {
      slice_ = lobby_.book.slice(board_, offset, kRows);
    } else if (lobby_.book.server()) {
      coming_slice_ = lobby_.book.fetch_slice({"", board_.mode, board_.round, board_.vr}, offset, kRows);
    } else {
      problem_ = "Name a leaderboard server in the settings to see its boards.";
    }
  }

  BoardsLobby lobby_;
  Board board_;
  std::vector<Board> known_;  // The content's, then each that has runs here.
  Entry last_run_;
  std::string player_;
  bool online_ = false;
  BoardSlice slice_;
  std::string problem_;
  Coming<BoardSlice> coming_slice_;
  Coming<std::filesystem::path> coming_replay_;
};

}  // namespace

std::unique_ptr<Page> boards_page(BoardsLobby lobby, Board first) {
  return std::make_unique<BoardsPage>(std::move(lobby), std::move(first));
}

std::unique_ptr<Page> name_page(Pages& pages, Scorebook& book, std::string& setting) {
  const auto submit = [&book, &setting](const std::string& typed) -> std::optional<std::string> {
    const auto name = book.name_last(typed);
    if (!name) return name.error() + ".";
    setting = *name;
    return std::nullopt;
  };
  return text_entry(
      pages, {"YOUR NAME", "It stands beside this run and your next ones.", book.name(), kMaxNameLetters, submit});
}

}  // namespace neonhold
