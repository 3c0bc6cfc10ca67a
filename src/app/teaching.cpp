#include "app/teaching.hpp"

#include "app/shell.hpp"
#include "settings/user_files.hpp"
#include "tutorial/hints.hpp"
#include "tutorial/tutor.hpp"

namespace neonhold {
namespace {

constexpr const char* kForgetful = "Hints are not remembered. ";

class Teaching : public Feature {
 public:
  explicit Teaching(Shell& shell) : shell_(shell) {
    load();
    shell.hooks().tutorial = [this](ModeId mode) { start(mode); };
    shell.hooks().skip_step = [this] {
      if (tutor_) tutor_->skip_step();
    };
    or_notice(kForgetful, [&] { merge_record(); });
  }

  void reloaded() override {
    curriculum_ = {};
    complained_ = false;
    load();
  }

  void prepare(Run& run) override {
    if (!run.plan.tutorial) return;
    tutor_.emplace(shell_.content(), curriculum_.tutorials[chosen_], run.plan.setup.player.hands.has_value());
    run.plan.setup.damage_taken = tutor_->setup().damage_taken;
  }

  void began(Run& /*run*/) override { hints_.emplace(shell_.content(), curriculum_, record_); }

  void observe(Run& run, const View& view) override {
    if (tutor_) tutor_->observe(view, *run.game);
    unsaved_ |= hints_->observe(view, tutor_ || !shell_.settings().hints);
  }

  void advance(float /*seconds*/) override {
    if (tutor_ && tutor_->finished() && shell_.playing()) shell_.screens().finish_tutorial();
  }

  void ended(Run& /*run*/, const View& /*view*/) override {
    tutor_.reset();
    hints_.reset();
    if (!std::exchange(unsaved_, false)) return;
    or_notice(kForgetful, [&] {
      merge_record();  // Another copy of the game may have added to it. One that cannot be read is left alone.
      write_file_atomically(file_, hint_record_text(record_));
    });
  }

  void guide(std::optional<Guidance>& guidance) const override {
    if (hints_) guidance = tutor_ ? tutor_->guidance() : hints_->guidance();
  }

 private:
  /// A mod may take away what a tutorial teaches, which is no reason to refuse the mod.
  void load() {
    or_notice("Tutorials and hints are off. ", [&] { curriculum_ = load_curriculum(shell_.content()); });
  }

  void start(ModeId mode) {
    const auto found = curriculum_.tutorial_for(mode, shell_.content());
    if (!found) return shell_.pages().notice("This mode has no tutorial");
    chosen_ = *found;
    const TutorialDef& tutorial = curriculum_.tutorials[chosen_];
    shell_.start({Tutor(shell_.content(), tutorial, false).setup(), tutorial.layout, true});
  }

  void merge_record() {
    for (const auto& [name, count] : read_hint_record(file_)) record_[name] = std::max(record_[name], count);
  }

  void or_notice(const std::string& outcome, const std::function<void()>& work) {
    try {
      work();
    } catch (const UserError& error) {
      if (!std::exchange(complained_, true)) shell_.pages().notice(outcome + error.what());
    }
  }

  Shell& shell_;
  Curriculum curriculum_;
  std::filesystem::path file_ = state_folder() / "hints.toml";
  HintRecord record_;
  TutorialId chosen_;
  std::optional<Tutor> tutor_;
  std::optional<Hints> hints_;
  bool unsaved_ = false;
  bool complained_ = false;
};

}  // namespace

std::unique_ptr<Feature> make_teaching(Shell& shell) { return std::make_unique<Teaching>(shell); }

}  // namespace neonhold
