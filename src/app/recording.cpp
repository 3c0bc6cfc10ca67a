#include "app/recording.hpp"

#include <future>

#include "app/shell.hpp"
#include "app/viewer.hpp"
#include "core/error.hpp"
#include "replay/ranked.hpp"
#include "replay/recorder.hpp"
#include "screens/replays_page.hpp"

namespace neonhold {
namespace {

/// The game can be played without a key.
PlayerId player_id(Pages& pages) {
  try {
    return Identity::load().id();
  } catch (const UserError& error) {
    pages.notice(std::string("These runs cannot be sent to a leaderboard. ") + error.what());
    return Identity::fresh().id();
  }
}

class RunRecording final : public Feature {
 public:
  explicit RunRecording(Shell& shell) : shell_(shell), player_(player_id(shell.pages())) {
    const auto watch = [this](const std::filesystem::path& file) { this->watch(file); };
    shell.hooks().replays = [this, watch] { shell_.pages().open(replays_page(shell_.pages(), library_, watch)); };
    shell.hooks().watch_last = [this] { this->watch(library_.file_for(header_)); };
  }

  void prepare(Run& run) override {
    std::optional<Unranked> known;
    if (shell_.options().seed) known = Unranked::seed;
    if (run.plan.tutorial) known = Unranked::tutorial;
    if (run.plan.resumed) known = Unranked::reloaded;
    header_ = begin_run(shell_.content(), run.plan.setup, run.plan.layout, player_, known);
    if (!header_.unranked && !run.unranked.empty()) header_.unranked = shells_reason();
  }

  void began(Run& run) override {
    std::vector files{library_.file_for(header_)};
    if (!shell_.options().record.empty()) files.push_back(shell_.options().record);
    recorder_.emplace(*run.game, shell_.content(), run.plan.setup, header_, files);
    told_ = false;
    agree(run);
    if (!pruning_.valid() || pruning_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
      pruning_ = std::async(std::launch::async, [this] { library_.prune(); });
    }
  }

  void amend(Run& /*run*/, Command& command) override { command = within_limits(command, header_.vr); }

  void observe(Run& run, const View& /*view*/) override { agree(run); }

  void ended(Run& run, const View& /*view*/) override {
    agree(run);
    run.recorded = recorder_->finish();
    tell_of_failure();
    recorder_.reset();
  }

 private:
  /// Slowing the game leaves no mark in its commands, so only the Shell knows of it.
  [[nodiscard]] Unranked shells_reason() const {
    return shell_.settings().game_speed < 1 ? Unranked::assist : Unranked::directed;
  }

  /// The run and its recording are ranked together or not at all.
  void agree(Run& run) {
    if (run.unranked == describe(Unranked::reloaded)) recorder_->unrank(Unranked::reloaded);
    if (!run.unranked.empty()) recorder_->unrank(shells_reason());
    if (const auto reason = recorder_->header().unranked; reason && run.unranked.empty())
      run.unranked = describe(*reason);
    tell_of_failure();
  }

  void tell_of_failure() {
    if (told_) return;
    const std::optional<std::string> failure = recorder_->failure();
    told_ = failure.has_value();
    if (failure) shell_.pages().notice("This run is no longer being recorded. " + *failure);
  }

  void watch(const std::filesystem::path& file) {
    try {
      watch_replay(shell_, file);
    } catch (const UserError& error) {
      shell_.pages().notice(error.what());
    }
  }

  Shell& shell_;
  PlayerId player_;
  Library library_;
  ReplayHeader header_;  // As the newest run began.
  std::optional<Recorder> recorder_;
  bool told_ = false;
  std::future<void> pruning_;  // Last, since its end waits for the thread.
};

}  // namespace

std::unique_ptr<Feature> make_recording(Shell& shell) { return std::make_unique<RunRecording>(shell); }

}  // namespace neonhold
