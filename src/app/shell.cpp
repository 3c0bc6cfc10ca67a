#include "app/shell.hpp"

#include <future>

#include "app/backdrop.hpp"
#include "app/hud_style.hpp"
#include "content/content.hpp"
#include "playtest/scenario.hpp"
#include "replay/header.hpp"

namespace neonhold {
namespace {

/// The first reason stands.
void unrank(Run& run, bool does, const char* reason) {
  if (does && run.unranked.empty()) run.unranked = reason;
}

RunFacts facts_of(const RunPlan& plan) {
  const std::optional<RoundDef>& round = plan.setup.round;
  return {{plan.setup.mode, round ? round->id : std::nullopt}, round ? round->name : "", plan.tutorial};
}

}  // namespace

RunPlan plan_run(const Content& content, ModeId mode, std::optional<RoundDef> round, std::optional<ArenaId> arena) {
  const ModeDef& def = content.modes[mode];
  if (def.bastion && !round && content.rounds.size() > 0) round = content.rounds[rounds_in_order(content).front()];
  const ArenaId chosen = arena.value_or(round ? round->arena.value_or(def.arena) : def.arena);
  if (round) check_gates(*round, chosen, content);
  return {{.mode = mode, .round = std::move(round)}, {chosen}};
}

Shell::Shell(const gpu::Device& device, const Content& content, Profile& profile, Pilot& pilot, RunOptions options)
    : content_(content),
      profile_(profile),
      pilot_(pilot),
      options_(std::move(options)),
      session_(content, options_.engine),
      theatre_(device, content, profile.settings(), options_.quality),
      screens_(content, profile.settings()) {
  hooks().start = [this](const RunChoice& choice) { start_choice(choice); };
  hooks().restart = [this] { start(plan_); };
  hooks().leave = [this] { show_title(); };
  hooks().quit = [this] { quit(); };
  hooks().toggle_round = [this] { round_pressed_ = true; };
  features_ = make_features(*this);
}

Shell::~Shell() {
  end_run();
  pages().close_all();
  pages().advance(0);  // A feature's pages go before it does.
}

void Shell::show_title() {
  end_run();
  session_.close();
  watched_.reset();
  const Layout layout{content_.modes[content_.modes.get("swarm")].arena};
  backdrop_ = make_backdrop(content_, set_scene(layout), settings());
  stage().observe(view());
  screens_.show_title();
}

void Shell::start_choice(const RunChoice& choice) {
  const auto round = choice.round.transform([&](RoundId id) { return content_.rounds[id]; });
  try {
    start(plan_run(content_, choice.mode, round, options_.arena));
  } catch (const UserError& error) {
    pages().notice(error.what());
  }
}

void Shell::start(const RunPlan& plan) {
  Run run = prepare(plan);
  std::shared_ptr<const Level> level = set_scene(run.plan.layout);
  plan_ = plan;
  plan_.resumed.reset();
  backdrop_.reset();
  watched_.reset();
  round_pressed_ = false;
  pace_ = 1;
  steps_asked_ = 0;
  screens_.play(facts_of(run.plan));
  session_.start(std::move(run), level);
  pilot_.enter(*level);
  pilot_.begin(session_.view());
  if (Pilot* second = second_pilot()) {
    second->enter(*level);
    second->begin(session_.second_view());
  }
  running_ = true;
  for (const auto& feature : features_) feature->began(*session_.run());
  if (const auto& resumed = session_.run()->plan.resumed) catch_up(*resumed);
  take_view();
}

/// By orders and a command, so that the run's recording holds it all.
void Shell::catch_up(const Resumption& resumed) {
  Game& game = *session_.run()->game;
  View now = session_.view();
  while (now.bastion && now.bastion->running && now.wave < std::min(resumed.wave, now.bastion->wave_count)) {
    game.order({Order::Kind::skip_wave});
    game.peek(now);
  }
  game.take_events(now.events);
  now.player.yaw = resumed.yaw;
  now.player.pitch = resumed.pitch;
  pilot_.take_body(now.player);
  tick(1);
}

void Shell::change_content(const std::function<void()>& change, std::shared_ptr<const Level> level) {
  const auto arena = options_.arena.transform([&](ArenaId id) { return content_.arenas.name(id); });
  end_run();
  pages().close_all();
  pages().advance(0);
  session_.close();
  backdrop_.reset();
  session_.keep(std::move(level));
  theatre_.renew(change);
  if (arena) options_.arena = content_.arenas.find(*arena);
  for (const auto& feature : features_) feature->reloaded();
}

Run Shell::prepare(const RunPlan& plan) {
  end_run();
  Run run{plan};
  GameSetup& setup = run.plan.setup;
  if (plan.resumed) {
    setup.player = plan.resumed->player;
    setup.first_wave = plan.resumed->wave;
    setup.round_waits = plan.resumed->wave == 0;
    run.unranked = describe(Unranked::reloaded);
  }
  setup.seed = options_.seed.value_or(fresh_seed());
  setup.damage_taken = settings().damage_taken;
  setup.two_players = second_ != nullptr && content_.modes[setup.mode].bastion && !plan.tutorial;
  pilot_.prepare(setup);
  unrank(run, plan.tutorial, "tutorial");
  unrank(run, options_.seed.has_value(), "chosen seed");
  unrank(run, setup.two_players, "two players");
  unrank(run, setup.damage_taken < 1, "damage assist");
  unrank(run, settings().game_speed < 1, "speed assist");
  for (const auto& feature : features_) feature->prepare(run);
  return run;
}

std::shared_ptr<const Level> Shell::set_scene(const Layout& layout) {
  auto level = std::async(std::launch::async, [&] { return session_.level_for(layout); });
  theatre_.open(layout);
  return level.get();
}

void Shell::end_run() {
  if (!std::exchange(running_, false)) return;
  for (const auto& feature : features_) feature->ended(*session_.run(), session_.view());
}

void Shell::watch(std::shared_ptr<Footage> footage, std::unique_ptr<Page> controls) {
  watched_ = std::move(footage);
  theatre_.open(watched_->layout());
  stage().observe(view());
  pages().open(std::move(controls));
  watched_depth_ = pages().depth();
}

void Shell::stop_watching() {
  watched_.reset();
  if (!backdrop_ && session_.run() == nullptr) return show_title();
  theatre_.open(backdrop_ ? backdrop_->layout() : session_.run()->plan.layout);
  stage().observe(view());
}

void Shell::handle(const MenuInput& input, Vec2 surface) {
  if (input.key == MenuKey::interrupt && footage() == nullptr) screens_.pause();
  const auto takes = [&](const auto& feature) { return feature->handle(input); };
  if (listening() == Listening::menu && std::ranges::any_of(features_, takes)) return;
  if (screens_.handle(input, look_for(surface))) theatre_.audio().click();
  if (watched_ && pages().depth() < watched_depth_) stop_watching();
}

int Shell::advance(double seconds) {
  const auto felt = static_cast<float>(std::min(seconds, kLongestFelt));
  profile_.advance(seconds);
  for (std::string& notice : profile_.take_notices()) pages().notice(std::move(notice));
  pages().advance(felt);
  for (const auto& feature : features_) feature->advance(felt);
  if (watched_ && pages().depth() < watched_depth_) stop_watching();
  theatre_.follow(settings(), view());
  if (footage() == nullptr) return play(seconds);
  theatre_.audio().set_paused(watched_ && !watched_->audible());
  const auto show = [this](const View& shown) {
    stage().observe(shown);
    if (footage()->audible()) theatre_.audio().observe(shown, footage()->viewpoint().eye);
  };
  footage()->advance(seconds, {show, [this] { theatre_.cut(); }});
  return 0;
}

int Shell::play(double seconds) {
  const bool held = running_ && !playing() && pages().top()->holds_game();
  theatre_.audio().set_paused(held || (running_ && pace_ == 0));
  if (held) return 0;
  if (running_) unrank(*session_.run(), settings().game_speed < 1, "speed assist");
  const TickClock::Step step = clock_.advance(seconds, running_ ? pace_ * settings().game_speed : 1);
  if (playing()) pilot_.steer(step.seconds, session_.view());
  if (playing() && second_pilot() != nullptr) second_->steer(step.seconds, session_.second_view());
  const int ticks = step.ticks + std::exchange(steps_asked_, 0);
  for (int left = ticks; left > 0; --left) tick(left);
  if (ticks > 0) take_view();
  return ticks;
}

void Shell::tick(int ticks_left) {
  Run& run = *session_.run();
  if (run.game->over()) {
    session_.step({}, {});
    return;
  }
  Command command = pilot_.command(ticks_left);
  if (std::exchange(round_pressed_, false)) command.set(Button::round, true);
  for (const auto& feature : features_) feature->amend(run, command);
  const Command second = second_pilot() != nullptr ? second_->command(ticks_left) : Command{};
  if (const PlayerView* body = session_.step(command, second)) pilot_.take_body(*body);
  for (const auto& feature : features_) feature->ticked(run, command);
}

void Shell::take_view() {
  const PlayerView* second_body = session_.refresh();
  const View& shown = session_.view();
  stage().observe(shown);
  theatre_.audio().observe(shown, viewpoint().eye);
  if (!running_) return;
  Run& run = *session_.run();
  pilot_.feel(shown);
  if (Pilot* second = second_pilot()) {
    if (second_body != nullptr) second->take_body(*second_body);
    second->feel(session_.second_view());
  }
  unrank(run, shown.directed, "directed");
  for (const auto& feature : features_) feature->observe(run, shown);
  screens_.observe(shown, run.unranked);
  if (shown.outcome != Outcome::playing) end_run();
}

void Shell::set_pace(double pace) {
  pace_ = pace;
  if (running_) unrank(*session_.run(), pace != 1, "directed");
}

void Shell::step_once() {
  if (!running_) return;
  ++steps_asked_;
  unrank(*session_.run(), true, "directed");
}

Pilot* Shell::second_pilot() { return session_.run()->plan.setup.two_players ? second_ : nullptr; }

Listening Shell::listening() const { return playing() ? Listening::menu : screens_.pages().top()->listening(); }

const View& Shell::view() const { return footage() != nullptr ? footage()->view() : session_.view(); }

Viewpoint Shell::viewpoint() const {
  if (footage() != nullptr) return footage()->viewpoint();
  const View& shown = session_.view();
  const bool fell = shown.outcome == Outcome::lost && shown.player.health <= 0 && !shown.player.tracked;
  if (fell && profile_.settings().shake) return fallen_viewpoint(shown, session_.aftermath());
  Viewpoint from = pilot_.viewpoint(shown, running_ ? clock_.lag() : 0);
  from.hud = running_ && (playing() || !screens_.pages().top()->holds_game());
  return from;
}

void Shell::draw(gpu::Commands& commands, gpu::Image& target, const Painting& above) {
  const Viewpoint from = viewpoint();
  const auto paint = [&](Canvas& canvas) {
    if (from.hud) draw_hud(canvas, from);
    draw_menus(canvas);
    if (above) above(canvas);
  };
  stage().draw(commands, view(), {from.eye, from.lag, from.first_person},
               {.field_of_view = settings().field_of_view, .above = paint}, target);
}

Hud Shell::hud(const Viewpoint& from) {
  Stage::Dressing dressing{settings().field_of_view};
  dressing.hud = hud_style(settings(), pilot_.device(), [this](Action action) { return pilot_.control_name(action); });
  for (const auto& feature : features_) {
    if (footage() == nullptr) feature->guide(dressing.guidance);
  }
  return stage().hud(view(), from, dressing);
}

void Shell::draw_hud(Canvas& canvas, const Viewpoint& from) {
  const Hud shown = hud(from);
  neonhold::draw_hud(canvas, shown);
  if (footage() != nullptr) return;
  for (const auto& feature : features_) feature->draw(canvas, shown);
}

void Shell::draw_menus(Canvas& canvas) {
  const FormLook look = look_for(canvas.size());
  Canvas zoomed = canvas.zoomed(canvas.size().y / look.size.y);
  pages().draw(zoomed, look);
}

FormLook Shell::look_for(Vec2 surface) const {
  constexpr float kHeadsetZoom = 1.3F;  // The most that every page has room for.
  const float zoom = pilot_.device() == Device::headset ? kHeadsetZoom : profile_.settings().text_size;
  return {theatre_.theme(), canvas_size(surface, zoom), pilot_.device(),
          [this](Action action) { return pilot_.control_name(action); }, pilot_.gamepad()};
}

}  // namespace neonhold
