#include "ui/director/director.hpp"

#include <gtest/gtest.h>
#include <imgui_internal.h>

#include "game/debug.hpp"
#include "game/game.hpp"
#include "game/level.hpp"
#include "support/support.hpp"
#include "ui/easel.hpp"

namespace neonhold::testing {
namespace {

constexpr Vec2 kPixels{1280, 720};
constexpr DebugLayers kEveryLayer{true, true, true, true, true};

/// The panel over a real game on the bare floor, with a wall 10 m ahead.
struct Desk {
  explicit Desk(const std::string& mode)
      : game(content, build_level(content, {arena, {{{{0, 2, -10.5F}}, {6, 4, 1}}}}),
             {.mode = content.modes.get(mode), .first_wave = 0}) {
    director.directions.unlocked = true;
    frame();
  }

  void frame() {
    for (const Order& order : std::exchange(director.directions.orders, {})) game.order(order);
    game.step({});
    game.view(view);
    const Sight sight{{view.player.eye}};
    fill_debug_view(game, view, sight.eye, director.directions.layers, debug);
    easel.paint(kPixels, [&](Canvas& canvas) {
      const Hud hud{content, theme, view, feedback, sight, arena};
      draw_debug(canvas, hud, debug, director.directions);
      director.draw(hud, debug);
    });
  }

  /// Sweeps the pointer over the panel, and clicks when it is on the widget.
  void click(const std::function<ImGuiID()>& widget) {
    for (int y = 20; y < 720; y += 9) {
      for (int x = 985; x < 1280; x += 32) {
        director.point(Vec2(x, y) / kPixels);
        for (int i = 0; i < 2; ++i) frame();
        if (ImGui::GetCurrentContext()->HoveredId != widget()) continue;
        director.press(true);
        director.press(false);
        for (int i = 0; i < 5; ++i) frame();
        return;
      }
    }
    FAIL() << "the pointer found no such widget";
  }

  void click(const char* label) {
    click([&] { return ImGui::FindWindowByName("Director")->GetID(label); });
  }

  void choose(const char* list, int index, const char* name) {
    click(list);
    click([&] { return ImHashStr(name, 0, ImGui::FindWindowByName("##Combo_00")->GetID(index)); });
  }

  [[nodiscard]] std::ptrdiff_t lines(Ink ink) const { return std::ranges::count(debug.lines, ink, &DebugLine::ink); }

  const Content& content = shipped_content();
  ArenaId arena = content.arenas.get("flat");
  Theme theme{content};
  Game game;
  View view;
  Feedback feedback;
  DebugView debug;
  Easel easel;
  Director director;
};

TEST(Director, StartsSkipsAndStopsSwarmsWaves) {
  Desk desk("swarm");
  desk.click("Start");
  EXPECT_EQ(desk.view.wave, 1);
  EXPECT_TRUE(desk.view.directed);
  desk.click("Skip wave");
  EXPECT_EQ(desk.view.wave, 2);
  desk.click("Stop");
  EXPECT_EQ(desk.view.wave, 0);
  EXPECT_TRUE(desk.view.enemies.empty());
}

TEST(Director, SpawnsWhereThePlayerLooksOrAtAGateWithAVariant) {
  Desk desk("bastion");
  desk.choose("Kind", desk.content.enemies.get("suit").index, "suit");
  desk.choose("Variant", desk.content.variants.get("gold").index + 1, "gold");
  desk.click("Idle");
  desk.click("Spawn");
  ASSERT_EQ(desk.view.foes.size(), 1);
  EXPECT_EQ(desk.view.foes[0].variant, desk.content.variants.get("gold"));
  EXPECT_NEAR(desk.view.foes[0].pose.position.z, -9, 0.5);  // Before the wall, not in it.
  desk.choose("Place", 2, "east gate");
  desk.click("Spawn");
  EXPECT_NEAR(desk.debug.enemies.back().view.position.x, 40, 0.5);
}

TEST(Director, StartsAnyRound) {
  Desk desk("bastion");
  const RoundId round = rounds_in_order(desk.content).front();
  desk.choose("Round", 1, desk.content.rounds[round].name.c_str());
  desk.click("Start");
  EXPECT_TRUE(desk.view.bastion->running);
  EXPECT_EQ(desk.view.bastion->round, round);
}

TEST(Director, AStepPauses) {
  Desk desk("swarm");
  desk.click("Step");
  EXPECT_EQ(desk.director.directions.steps, 1);
  EXPECT_EQ(desk.director.directions.pace(), 0);
}

TEST(DebugView, ShowsWhoSeesThePlayer) {
  Desk desk("swarm");
  for (const Vec3 at : {Vec3(0, 0.7F, -14), Vec3(15, 0.7F, 0), Vec3(60, 0.7F, 0)}) {
    desk.game.spawn({.enemy = desk.content.enemies.get("soldier"), .pose = {at}, .idle = true});
  }
  desk.frame();
  const auto sees = desk.debug.enemies | std::views::transform(&DebugEnemy::sees) | std::ranges::to<std::vector>();
  EXPECT_EQ(sees, (std::vector{false, true, false}));
}

TEST(DebugView, DrawsOnlyTheLayersAskedForAndChangesNothing) {
  Desk desk("bastion");
  EXPECT_TRUE(desk.debug.lines.empty());
  const std::uint64_t hash = desk.game.hash();
  fill_debug_view(desk.game, desk.view, {desk.view.player.eye}, kEveryLayer, desk.debug);
  EXPECT_EQ(desk.game.hash(), hash);
  for (const Ink ink : {Ink::scenery, Ink::body, Ink::ground, Ink::ground_rim, Ink::joint, Ink::x_axis}) {
    EXPECT_GT(desk.lines(ink), 0) << static_cast<int>(ink);
  }
  const auto on_wall = [](const DebugLine& line) { return line.ink == Ink::scenery && line.from.y + line.to.y > 1; };
  EXPECT_EQ(std::ranges::count_if(desk.debug.lines, on_wall), 8);  // Its edges off the floor, and no diagonal.
}

TEST(DebugView, IsBoundedInACrowd) {
  Desk desk("swarm");
  for (int i = 0; i < 2000; ++i) {
    desk.game.spawn({.enemy = desk.content.enemies.get("tetra"), .pose = {Vec3(i % 20, 3 + i / 400, -(i / 20 % 20))}});
  }
  desk.director.directions.layers = kEveryLayer;
  desk.frame();
  EXPECT_EQ(desk.debug.enemies.size(), kMostDebugEnemies);
  EXPECT_LE(desk.debug.lines.size(), 5 * kMostDebugLines);
  EXPECT_TRUE(std::ranges::is_sorted(desk.debug.enemies, {}, &DebugEnemy::distance));
}

}  // namespace
}  // namespace neonhold::testing
