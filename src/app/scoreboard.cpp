#include "app/scoreboard.hpp"

#include "app/shell.hpp"
#include "app/viewer.hpp"
#include "content/content.hpp"
#include "replay/library.hpp"
#include "scores/scorebook.hpp"
#include "screens/boards_page.hpp"
#include "settings/user_files.hpp"

namespace neonhold {
namespace {

class Scoreboard final : public Feature {
 public:
  explicit Scoreboard(Shell& shell) : shell_(shell), book_(shell.content(), data_folder()) {
    ScreenHooks& hooks = shell.hooks();
    hooks.boards = [this](const std::optional<RunChoice>& choice) { open_boards(choice); };
    hooks.name_run = [this] { shell_.pages().open(name_page(shell_.pages(), book_, shell_.settings().name)); };
    hooks.standing = [this] { return standing(); };
    hooks.best = [this](const RunChoice& choice) { return book_.best(board_of(choice)); };
  }

  void reloaded() override { book_.meet(shell_.content()); }

  void began(Run& /*run*/) override { filed_ = false; }

  void ended(Run& run, const View& /*view*/) override {
    filed_ = run.recorded && !run.plan.tutorial && run.recorded->result.ticks_alive > 0;
    if (!filed_) return;
    follow_settings();
    book_.add(*run.recorded, Library().file_for(*run.recorded));
  }

  void advance(float /*seconds*/) override {
    follow_settings();
    for (std::string& notice : book_.take_notices()) shell_.pages().notice(std::move(notice));
  }

 private:
  void follow_settings() { book_.follow(shell_.settings().name, shell_.settings().server); }

  [[nodiscard]] Board board_of(const RunChoice& choice) const {
    const Content& content = shell_.content();
    return {book_.rules(), content.modes.name(choice.mode), choice.round ? content.rounds.name(*choice.round) : "",
            shell_.pilot().device() == Device::headset};
  }

  [[nodiscard]] Standing standing() const {
    if (!filed_) return {};
    const LastRun last = book_.last().value();
    const auto rank = last.entry.rank > 0 ? std::optional(static_cast<int>(last.entry.rank)) : std::nullopt;
    return {rank, last.earlier_best, book_.name(), last.note};
  }

  void open_boards(const std::optional<RunChoice>& choice) {
    const Board usual = board_of(choice.value_or(RunChoice{shell_.content().modes.get("swarm")}));
    const auto watch = [this](const std::filesystem::path& replay) {
      try {
        watch_replay(shell_, replay);
      } catch (const UserError& error) {
        shell_.pages().notice(error.what());
      }
    };
    shell_.pages().open(boards_page({shell_.content(), book_, shell_.pages(), watch},
                                    choice && filed_ ? book_.last()->entry.board : usual));
  }

  Shell& shell_;
  Scorebook book_;
  bool filed_ = false;  // The run in hand is the book's last.
};

}  // namespace

std::unique_ptr<Feature> make_scoreboard(Shell& shell) { return std::make_unique<Scoreboard>(shell); }

}  // namespace neonhold
