#include "app/reload.hpp"

#include <iostream>

#include "app/shell.hpp"
#include "replay/header.hpp"

namespace neonhold {
namespace {

/// A run by its names, which outlast the content.
struct Bookmark {
  std::string mode;
  std::string round;
  std::string arena;
  bool own_arena = true;  // The round's or the mode's, and not one that the player chose.
  bool tutorial = false;
  std::string rig;
  std::string weapon;
  std::optional<Resumption> place;  // None once it is over.
};

Resumption place_in(const View& view) {
  const PlayerView& player = view.player;
  const float turned = player.head ? turn_toward(*player.head * kForward).y : 0;
  return {.player = {.feet = player.feet, .velocity = player.velocity, .emp_charges = player.emp_charges},
          .wave = view.wave + (view.next_wave_in && !view.bastion ? 1 : 0),
          .yaw = player.yaw + turned,
          .pitch = player.pitch};
}

Bookmark bookmark_of(const Run& run, const Content& content) {
  View view;
  run.game->peek(view);
  const std::optional<RoundDef>& planned = run.plan.setup.round;
  const ArenaId usual = planned && planned->arena ? *planned->arena : content.modes[view.mode].arena;
  const std::optional<RoundId> round = view.bastion ? view.bastion->round : std::nullopt;
  const bool same_round = round == planned.and_then(&RoundDef::id);  // The director may have started another.
  return {content.modes.name(view.mode),
          round ? content.rounds.name(*round) : "",
          content.arenas.name(run.plan.layout.arena),
          same_round && run.plan.layout.arena == usual,
          run.plan.tutorial,
          content.rigs.name(view.player.def),
          content.weapons.name(view.player.weapon),
          view.outcome == Outcome::playing ? std::optional(place_in(view)) : std::nullopt};
}

/// Throws UserError if its mode, round or arena has gone.
RunPlan plan_from(const Bookmark& mark, const Content& content, std::optional<RoundDef> loose_round) {
  if (!mark.round.empty()) loose_round = content.rounds[content.rounds.get(mark.round)];
  const auto arena = mark.own_arena ? std::nullopt : std::optional(content.arenas.get(mark.arena));
  RunPlan plan = plan_run(content, content.modes.get(mark.mode), std::move(loose_round), arena);
  plan.resumed = mark.place;
  if (!plan.resumed) return plan;
  PlayerStart& player = plan.resumed->player;
  if (content.arenas.find(mark.arena) != plan.layout.arena) player = {};
  player.rig = content.rigs.find(mark.rig);
  if (const auto weapon = content.weapons.find(mark.weapon); weapon && content.weapons[*weapon].slot > 0) {
    player.weapon = weapon;
  }
  return plan;
}

void carry_on(Shell& shell, const Bookmark& mark, std::optional<RoundDef> loose_round) {
  try {
    if (mark.tutorial) {
      shell.show_title();  // In case the tutorial has gone.
      shell.hooks().tutorial(shell.content().modes.get(mark.mode));
    } else {
      shell.start(plan_from(mark, shell.content(), std::move(loose_round)));
    }
  } catch (const UserError& error) {
    shell.show_title();
    shell.pages().notice(std::string("That run cannot go on. ") + error.what());
  }
}

ContentWatch::Scene scene_of(Shell& shell) {
  const Run* run = shell.session().run();
  const bool loose = run != nullptr && !run->plan.tutorial && run->plan.setup.round && !run->plan.setup.round->id;
  return {shell.content().arenas.name(shell.theatre().layout().arena),
          loose ? run->plan.setup.round->waves.front().gate_place.file : ""};
}

Lobby lobby_of(Shell& shell) { return {shell.content(), shell.settings(), shell.pages(), shell.hooks()}; }

void visit(Shell& shell, ArenaId arena) {
  try {
    shell.start(plan_run(shell.content(), shell.content().modes.get("swarm"), {}, arena));
  } catch (const UserError& error) {
    shell.pages().notice(error.what());
  }
}

/// Of each fault that is new.
void tell(Shell& shell, std::span<const Mod> mods, std::span<const Mod> before) {
  for (const Mod& mod : mods) {
    if (mod.fault.empty() || std::ranges::contains(before, mod.fault, &Mod::fault)) continue;
    shell.pages().notice("A mod is left out. " + mod.fault);
    std::cerr << "neonhold: a mod is left out: " << mod.fault << '\n';
  }
}

void unrank(Run* run) {
  if (run != nullptr && run->unranked.empty()) run->unranked = describe(Unranked::reloaded);
}

}  // namespace

LiveContent::LiveContent(const ContentFolders& given) : watch_(given) {
  Reading first = *watch_.take();
  content_ = *std::move(first.content);
  shelf_ = {mods_folder(), std::move(first.mods), first.ranked};
}

void LiveContent::attach(Shell& shell) {
  shelf_.turn = [this, &shell](const std::vector<std::string>& names, bool on) { turn(shell, names, on); };
  shelf_.visit = [&shell](ArenaId arena) { visit(shell, arena); };
  shell.hooks().mods = [this, &shell] { shell.pages().open(mods_page(lobby_of(shell), shelf_)); };
  tell(shell, shelf_.mods, {});
  offer_ranked(shell);
}

void LiveContent::follow(Shell& shell) {
  if (shell.watching() || shell.listening() != Listening::menu) return;  // A replay needs its content; a name is typed.
  watch_.show(scene_of(shell));
  if (std::optional<Reading> reading = watch_.take()) {
    fault_ = reading->fault;
    shell.pages().alert(fault_.empty() ? "" : "The last good version is still running. " + fault_);
    fault_.empty() ? shelve(shell, *reading) : void(std::cerr << fault_ << '\n');
    if (reading->content) swap(shell, *reading);
  }
  if (!fault_.empty()) unrank(shell.session().run());  // Its recording would name files that it was not played with.
}

void LiveContent::shelve(Shell& shell, Reading& reading) {
  tell(shell, reading.mods, shelf_.mods);
  shelf_.mods = std::move(reading.mods);
  shelf_.ranked = reading.ranked;
  offer_ranked(shell);
}

void LiveContent::offer_ranked(Shell& shell) {
  shell.hooks().play_ranked = nullptr;
  if (shelf_.ranked || std::ranges::any_of(shelf_.mods, &Mod::given)) return;
  shell.hooks().play_ranked = [this] { shelf_.turn(shelf_.installed(), false); };
}

void LiveContent::swap(Shell& shell, Reading& reading) {
  Run* run = shell.session().run();
  const auto mark = run != nullptr ? std::optional(bookmark_of(*run, content_)) : std::nullopt;
  const std::string page(shell.screens().current());
  const bool held = !shell.playing() && shell.pages().top()->holds_game();
  unrank(run);
  shell.change_content([&] { content_ = *std::move(reading.content); }, reading.level);
  mark ? carry_on(shell, *mark, std::move(reading.round)) : shell.show_title();
  if (mark && held && shell.footage() == nullptr) shell.screens().pause();
  if (page == "mods") shell.hooks().mods();
  if (page == "modes" || page == "rounds") shell.pages().open(mode_page(lobby_of(shell)));
  if (mark) shell.pages().notice("Content reloaded");
}

void LiveContent::turn(Shell& shell, const std::vector<std::string>& names, bool on) {
  try {
    turn_mods(names, on);
  } catch (const UserError& error) {
    return shell.pages().notice(error.what());
  }
  for (Mod& mod : shelf_.mods) {
    if (!mod.given && std::ranges::contains(names, mod.name)) mod.on = on;
  }
}

}  // namespace neonhold
