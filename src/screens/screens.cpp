#include "screens/screens.hpp"

#include "screens/result.hpp"

namespace neonhold {

Screens::Screens(const Content& content, Settings& settings) : content_(content), settings_(settings) {
  hooks_.skip_tutorial = [this] { finish_tutorial(); };
}

std::string_view Screens::current() const { return pages_.top() != nullptr ? pages_.top()->name() : "playing"; }

void Screens::show_title() {
  pages_.close_all();
  pages_.open(title_page(lobby()));
}

void Screens::play(RunFacts facts) {
  run_ = std::move(facts);
  chart_ = {};
  settings_.offer_tutorial = false;
  pages_.close_all();
}

void Screens::observe(const View& view, const std::string& unranked) {
  run_.unranked = unranked;
  if (view.bastion) run_.round_running = view.bastion->running;
  chart_.observe(content_, view);
  if (view.outcome == Outcome::playing) return;
  pages_.close_all();
  pages_.open(run_.tutorial ? tutorial_end_page(lobby(), run_.choice.mode)
                            : result_page(lobby(), run_, result_of(content_, view, run_), chart_));
}

void Screens::pause() {
  if (pages_.top() == nullptr || !pages_.top()->holds_game()) pages_.open(pause_page(lobby(), run_));
}

void Screens::finish_tutorial() {
  pages_.close_all();
  pages_.open(tutorial_end_page(lobby(), run_.choice.mode));
}

bool Screens::handle(const MenuInput& input, const FormLook& look) {
  if (input.key == MenuKey::timings) {
    settings_.timings = !settings_.timings;
  } else if (input.key == MenuKey::fullscreen) {
    settings_.display = settings_.display == DisplayMode::fullscreen ? DisplayMode::window : DisplayMode::fullscreen;
  } else if (input.key == MenuKey::pause && pages_.top() == nullptr) {
    pause();
  } else {
    return pages_.handle(input, look);
  }
  return true;
}

}  // namespace neonhold
