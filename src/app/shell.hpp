#pragma once

#include "app/feature.hpp"
#include "app/pilot.hpp"
#include "app/session.hpp"
#include "app/theatre.hpp"
#include "input/tick_clock.hpp"
#include "screens/screens.hpp"
#include "settings/profile.hpp"

namespace neonhold {

/// What holds for every run of one start of the program.
struct RunOptions {
  std::optional<ArenaId> arena;       // None is the mode's or the round's own.
  std::optional<std::uint64_t> seed;  // None is a new one for each run.
  Engine engine;
  std::optional<Quality> quality;  // In place of the setting, until that is changed.
  std::filesystem::path record;    // Where to write the replay as well.
};

/// The game but for its devices: screens, settings, the run, its picture and its sound. A window's loop and a
/// headset's each give it menu input and time, and draw what it shows.
class Shell {
 public:
  /// All that is passed by reference must outlive it. Follow it with `start`, `watch` or `show_title`.
  Shell(const gpu::Device& device, const Content& content, Profile& profile, Pilot& pilot, RunOptions options);
  /// Ends the run, so that it is saved.
  ~Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  void show_title();
  void start(const RunPlan& plan);
  /// `controls` opens over it. When that page closes, the screens are as they were before.
  void watch(std::shared_ptr<Footage> footage, std::unique_ptr<Page> controls);
  /// Ends the run, and lets go of all that was made from the content while `change` replaces that. `level` is one of
  /// the new content's, or null. Follow it with `start` or `show_title`.
  void change_content(const std::function<void()>& change, std::shared_ptr<const Level> level);
  /// From the next run on, Bastion has two players. Null is one again.
  void seat_second(Pilot* pilot) { second_ = pilot; }
  void quit() { done_ = true; }

  /// `surface` is the size of what the menus are drawn on, in any unit.
  void handle(const MenuInput& input, Vec2 surface);
  /// One frame: applies changed settings, runs the ticks that are due and takes a View. Returns how many ticks ran.
  int advance(double seconds);
  /// Slow motion: times the usual speed, or 0 to hold the world. A new run sets it back to 1.
  void set_pace(double pace);
  /// Runs one tick in the next frame, whatever the pace.
  void step_once();

  /// The whole picture, for a screen. `above` is painted last.
  void draw(gpu::Commands& commands, gpu::Image& target, const Painting& above = {});
  /// Its parts, for a headset. The HUD comes with what the features lay over it.
  void draw_hud(Canvas& canvas, const Viewpoint& from);
  [[nodiscard]] Hud hud(const Viewpoint& from);
  void draw_menus(Canvas& canvas);
  [[nodiscard]] const View& view() const;
  [[nodiscard]] Viewpoint viewpoint() const;
  /// s before the View's tick at which to draw a run.
  [[nodiscard]] float lag() const { return clock_.lag(); }
  /// It is made anew for another arena or palette, so keep no reference to it.
  [[nodiscard]] Stage& stage() { return theatre_.stage(); }

  /// A run is up and no page is open, so the player's input is for the game.
  [[nodiscard]] bool playing() const { return screens_.pages().top() == nullptr; }
  [[nodiscard]] Listening listening() const;
  [[nodiscard]] bool done() const { return done_; }
  /// Null while a run is shown.
  [[nodiscard]] Footage* footage() const { return watched_ ? watched_.get() : backdrop_.get(); }
  /// That footage is a replay, and not the title screen's.
  [[nodiscard]] bool watching() const { return watched_ != nullptr; }
  [[nodiscard]] Session& session() { return session_; }
  [[nodiscard]] Theatre& theatre() { return theatre_; }
  [[nodiscard]] Screens& screens() { return screens_; }
  [[nodiscard]] Pages& pages() { return screens_.pages(); }
  [[nodiscard]] ScreenHooks& hooks() { return screens_.hooks(); }
  [[nodiscard]] Settings& settings() { return profile_.settings(); }
  [[nodiscard]] const Pilot& pilot() const { return pilot_; }
  [[nodiscard]] const Content& content() const { return content_; }
  [[nodiscard]] const RunOptions& options() const { return options_; }

 private:
  static constexpr double kLongestFelt = 0.25;  // s of one frame that pages and features count.

  void start_choice(const RunChoice& choice);
  Run prepare(const RunPlan& plan);
  std::shared_ptr<const Level> set_scene(const Layout& layout);
  void catch_up(const Resumption& resumed);
  void end_run();
  void stop_watching();
  int play(double seconds);
  void tick(int ticks_left);
  void take_view();
  [[nodiscard]] Pilot* second_pilot();
  [[nodiscard]] FormLook look_for(Vec2 surface) const;

  const Content& content_;
  Profile& profile_;
  Pilot& pilot_;
  Pilot* second_ = nullptr;
  RunOptions options_;
  Session session_;
  Theatre theatre_;
  Screens screens_;
  TickClock clock_;
  std::unique_ptr<Footage> backdrop_;
  std::shared_ptr<Footage> watched_;
  std::size_t watched_depth_ = 0;  // How many pages are open with its controls.
  RunPlan plan_;                   // As it was asked for.
  bool running_ = false;           // The features have been told of its beginning, and not of its end.
  bool round_pressed_ = false;
  double pace_ = 1;
  int steps_asked_ = 0;
  bool done_ = false;
  std::vector<std::unique_ptr<Feature>> features_;  // Last, since they use the rest.
};

/// An ordinary run of `mode`. With no `round`, Bastion plays its first. Throws UserError if the arena lacks a gate.
RunPlan plan_run(const Content& content, ModeId mode, std::optional<RoundDef> round, std::optional<ArenaId> arena);

}  // namespace neonhold
