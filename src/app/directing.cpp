#include "app/directing.hpp"

#include "app/mods.hpp"
#include "app/shell.hpp"
#include "game/debug.hpp"
#include "ui/director/director.hpp"

namespace neonhold {
namespace {

constexpr std::string_view kPageName = "director";

/// Frees the mouse and hands it to the panel, which is drawn with the HUD.
class DirectorPage : public Page {
 public:
  explicit DirectorPage(Director& director) : director_(director) {}

  [[nodiscard]] std::string_view name() const override { return kPageName; }
  [[nodiscard]] bool holds_game() const override { return false; }
  void build(Form& /*form*/) override {}

  bool handle(const MenuInput& input) override {
    const MenuKey key = input.key;
    if (key == MenuKey::point || key == MenuKey::click) director_.point(input.pointer);
    if (key == MenuKey::click || key == MenuKey::release) director_.press(key == MenuKey::click);
    if (key == MenuKey::scroll_up || key == MenuKey::scroll_down) director_.scroll(key == MenuKey::scroll_up ? 1 : -1);
    return key != MenuKey::back && key != MenuKey::pause;
  }

 private:
  Director& director_;
};

class Directing : public Feature {
 public:
  explicit Directing(Shell& shell) : shell_(shell) {}

  void began(Run& run) override {
    run_ = &run;
    watching_ = false;
    if (!run.plan.resumed) director_.directions = {};
    if (run.plan.resumed && was_open_) shell_.pages().open(std::make_unique<DirectorPage>(director_));
    if (run.plan.resumed && director_.editor.shown) director_.editor.wish = RoundEditor::Wish::open;
    director_.editor.shown &= run.plan.resumed.has_value();
  }

  void ended(Run& /*run*/, const View& /*view*/) override {
    run_ = nullptr;
    was_open_ = is_open();
  }

  bool handle(const MenuInput& input) override {
    if (input.key != MenuKey::director || run_ == nullptr) return false;
    if (is_open()) {
      shell_.pages().close();
    } else if (shell_.playing()) {
      director_.directions.unlocked |= !run_->unranked.empty();
      director_.press(false);  // It may have closed with the button down.
      shell_.pages().open(std::make_unique<DirectorPage>(director_));
    }
    return true;
  }

  void advance(float /*seconds*/) override {
    Directions& directions = director_.directions;
    if (run_ == nullptr || !directions.unlocked) return;
    if (!std::exchange(watching_, true)) run_->game->order({Order::Kind::watch});
    serve_editor();
    shell_.set_pace(directions.pace());
    const bool unseen = directions.paused && !directions.orders.empty();  // It takes a tick to show.
    for (const Order& order : std::exchange(directions.orders, {})) run_->game->order(order);
    for (int steps = std::exchange(directions.steps, 0) + (unseen ? 1 : 0); steps > 0; --steps) shell_.step_once();
  }

  void draw(Canvas& canvas, const Hud& hud) override {
    const Directions& directions = director_.directions;
    if (run_ == nullptr) return;
    debug_.lines.clear();
    if (watching_ && (is_open() || directions.layers.any())) {
      fill_debug_view(*run_->game, hud.view, hud.sight.eye, directions.layers, debug_);
    }
    if (watching_) draw_debug(canvas, hud, debug_, directions);
    if (is_open()) director_.draw(hud, debug_);
  }

 private:
  [[nodiscard]] bool is_open() const { return shell_.screens().current() == kPageName; }

  void serve_editor() {
    RoundEditor& editor = director_.editor;
    const RoundEditor::Wish wish = std::exchange(editor.wish, RoundEditor::Wish::none);
    try {
      if (wish == RoundEditor::Wish::open) open_round();
      if (wish == RoundEditor::Wish::save) save_draft(*editor.draft, shell_.content());
      if (wish != RoundEditor::Wish::none) editor.status.clear();
    } catch (const UserError& error) {
      editor.shown ? void(editor.status = error.what()) : shell_.pages().notice(error.what());
    }
  }

  /// The one in play, unless a draft has unsaved changes.
  void open_round() {
    RoundEditor& editor = director_.editor;
    const Content& content = shell_.content();
    const auto& bastion = shell_.view().bastion;
    const auto round = bastion && bastion->round ? content.rounds[*bastion->round] : run_->plan.setup.round;
    if (!bastion || !round || run_->plan.tutorial) {
      editor.shown = false;
      throw UserError("this run has no round to edit");
    }
    if (!editor.draft || !editor.draft->changed()) editor.draft = draft_of(*round, content);
    editor.shown = true;
  }

  Shell& shell_;
  Run* run_ = nullptr;
  Director director_;
  DebugView debug_;
  bool was_open_ = false;  // As the last run ended.
  bool watching_ = false;  // The game has been told, so the run is unranked.
};

}  // namespace

std::unique_ptr<Feature> make_directing(Shell& shell) { return std::make_unique<Directing>(shell); }

}  // namespace neonhold
