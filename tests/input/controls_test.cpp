#include "input/controls.hpp"

#include <gtest/gtest.h>

#include "core/tick.hpp"
#include "input/events.hpp"
#include "input/menu_input.hpp"
#include "input/tick_clock.hpp"

namespace neonhold::testing {
namespace {

struct Player {
  Settings settings;
  Controls controls{settings};
  TickClock clock;

  Player() { controls.start({}, WeaponChoice({1, 2, 3, 4, 5}, 2)); }

  void send(const SDL_Event& event) { controls.handle(event); }
  void tap(SDL_Scancode key) {
    send(key_event(key, true));
    send(key_event(key, false));
  }
  Command tick() { return controls.next_command(); }

  /// One second of frames, with `event` sent before each.
  std::vector<Command> play(int frames, const SDL_Event& event) {
    std::vector<Command> commands;
    for (int frame = 0; frame < frames; ++frame) {
      send(event);
      const TickClock::Step step = clock.advance(1.0 / frames + 1e-9);
      controls.steer(step.seconds);
      for (int left = step.ticks; left > 0; --left) commands.push_back(controls.next_command(left));
    }
    return commands;
  }
};

TEST(Controls, TheSameMouseMovementTurnsAlikeOnEveryTickAt30And240FramesASecond) {
  const auto slow = Player().play(30, motion_event(40, -8));
  const auto fast = Player().play(240, motion_event(5, -1));
  ASSERT_EQ(slow.size(), kTicksPerSecond);
  EXPECT_EQ(slow, fast);
  EXPECT_NEAR(slow.back().yaw(), -79.2, 0.01);
  EXPECT_NEAR(slow.back().pitch(), 15.84, 0.01);
}

TEST(Controls, TheStickTurnsAlikeAt30And240FramesASecond) {
  const SDL_Event push = axis_event(SDL_GAMEPAD_AXIS_RIGHTX, 0.6F);
  const float slow = Player().play(30, push).back().yaw();
  EXPECT_LT(slow, -30);
  EXPECT_NEAR(slow, Player().play(240, push).back().yaw(), 0.01);
}

TEST(Controls, SensitivityScalesTheTurnAndPitchStops) {
  Player player;
  player.settings.sensitivity = 2;
  player.send(motion_event(-100, -100000));
  EXPECT_NEAR(player.controls.look().yaw, 13.2, 1e-6);
  player.send(motion_event(0, 100));
  EXPECT_NEAR(player.controls.look().pitch, 89 - 13.2, 1e-6);
}

TEST(Controls, AShotGoesWhereTheFlickEnded) {
  Player player;
  player.send(motion_event(500, 0));
  player.send(mouse_button_event(SDL_BUTTON_LEFT, true));
  EXPECT_NEAR(player.controls.next_command(4).yaw(), player.controls.look().yaw, 0.001);
}

TEST(Controls, EveryTapShorterThanATickCounts) {
  Player player;
  player.tap(SDL_SCANCODE_SPACE);
  player.tap(SDL_SCANCODE_SPACE);
  for (const bool jumps : {true, false, true, false, false}) EXPECT_EQ(player.tick().held(Button::jump), jumps);
}

TEST(Controls, AFloodOfTapsDoesNotLag) {
  Player player;
  for (int i = 0; i < 100; ++i) player.tap(SDL_SCANCODE_W);
  for (int i = 0; i < 4; ++i) player.tick();
  for (int i = 0; i < 4; ++i) EXPECT_EQ(player.tick().move(), Vec2(0));
}

TEST(Controls, AnActionHoldsUntilItsLastKeyIsLetGo) {
  Player player;
  player.send(key_event(SDL_SCANCODE_C, true));
  player.tap(SDL_SCANCODE_LCTRL);
  player.tick();
  EXPECT_TRUE(player.tick().held(Button::crouch));
  player.send(key_event(SDL_SCANCODE_C, false));
  EXPECT_FALSE(player.tick().held(Button::crouch));
}

TEST(Controls, TwoKeysAreNoFasterThanOne) {
  Player player;
  player.send(key_event(SDL_SCANCODE_W, true));
  player.send(key_event(SDL_SCANCODE_A, true));
  const Vec2 move = player.tick().move();
  EXPECT_NEAR(move.x, -0.7071, 1e-3);
  EXPECT_NEAR(move.y, 0.7071, 1e-3);
}

TEST(Controls, AMenuLetsKeysGoAndPressesNone) {
  Player player;
  player.send(key_event(SDL_SCANCODE_W, true));
  player.tick();
  for (const SDL_Event& event : {key_event(SDL_SCANCODE_W, false), mouse_button_event(SDL_BUTTON_LEFT, true),
                                 motion_event(300, 0), wheel_event(1), axis_event(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1)}) {
    player.controls.handle_releases(event);
  }
  EXPECT_EQ(player.tick(), Command{});
}

TEST(Controls, NumberKeysTheWheelAndTheLastWeaponKeyChooseASlot) {
  Player player;
  const auto after = [&](SDL_Scancode key) { return player.tap(key), player.tick().slot; };
  const auto after_wheel = [&](int notches) { return player.send(wheel_event(notches)), player.tick().slot; };
  EXPECT_EQ(after(SDL_SCANCODE_Q), 1);
  EXPECT_EQ(after(SDL_SCANCODE_4), 4);
  EXPECT_EQ(player.tick().slot, 0);
  EXPECT_EQ(after(SDL_SCANCODE_4), 0);
  EXPECT_EQ(after(SDL_SCANCODE_9), 0);
  EXPECT_EQ(after(SDL_SCANCODE_Q), 1);
  EXPECT_EQ(after(SDL_SCANCODE_Q), 4);
  EXPECT_EQ(after_wheel(-2), 1);
  EXPECT_EQ(after_wheel(1), 5);
}

TEST(Controls, AStickHasADeadZoneAndThenTheWholeRange) {
  const auto pushed = [](float value) {
    Player player;
    player.send(axis_event(SDL_GAMEPAD_AXIS_LEFTY, -value));
    return player.tick().move().y;
  };
  EXPECT_EQ(pushed(0.15F), 0);
  EXPECT_NEAR(pushed(0.2F), 0.03, 0.02);
  EXPECT_NEAR(pushed(0.565F), 0.5, 0.01);
  EXPECT_FLOAT_EQ(pushed(0.97F), 1);
}

TEST(Controls, ATriggerDoesNotChatterAtItsThreshold) {
  Player player;
  for (const auto& [value, fires] : {std::pair{0.3F, false}, {0.4F, true}, {0.3F, true}, {0.2F, false}}) {
    player.send(axis_event(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, value));
    EXPECT_EQ(player.tick().held(Button::fire), fires) << value;
  }
}

TEST(Controls, AnUnpluggedGamepadHoldsNothing) {
  Player player;
  player.send(axis_event(SDL_GAMEPAD_AXIS_LEFTX, 1));
  player.send(pad_button_event(SDL_GAMEPAD_BUTTON_SOUTH, true));
  EXPECT_TRUE(player.tick().held(Button::jump));
  player.send({.type = SDL_EVENT_GAMEPAD_REMOVED});
  EXPECT_EQ(player.tick(), Command{});
}

TEST(Bindings, EveryActionHasANamedKey) {
  for (std::size_t action = 0; action < kActionCount; ++action) {
    EXPECT_NE(control_name(default_bindings(), static_cast<Action>(action), false), "") << action;
  }
  EXPECT_EQ(control_name(default_bindings(), Action::emp, false), "E");
  EXPECT_EQ(control_name(default_bindings(), Action::emp, true), "X");
}

TEST(MenuReader, AStickMovesOneStepForEachPush) {
  MenuReader reader;
  int steps = 0;
  for (const float value : {0.2F, 0.8F, 1.0F, 0.6F, 0.9F, 0.1F, 0.9F}) {
    const auto input = reader.read(axis_event(SDL_GAMEPAD_AXIS_LEFTY, value), Vec2(100));
    steps += input && input->key == MenuKey::down ? 1 : 0;
  }
  EXPECT_EQ(steps, 2);
}

TEST(MenuReader, AHeldKeyRepeatsOnlySideways) {
  MenuReader reader;
  EXPECT_FALSE(reader.read(key_event(SDL_SCANCODE_SPACE, true, true), Vec2(100)));
  EXPECT_FALSE(reader.read(key_event(SDL_SCANCODE_W, true, true), Vec2(100)));
  EXPECT_TRUE(reader.read(key_event(SDL_SCANCODE_RIGHT, true, true), Vec2(100)));
}

TEST(TickClock, ALongStallDoesNotMakeTheWorldJump) {
  TickClock clock;
  for (int frame = 0; frame < 10; ++frame) clock.advance(1.0 / 60);
  EXPECT_LE(clock.advance(30).ticks, 6);
  EXPECT_LE(clock.advance(1.0 / 60).ticks, 3);  // Nothing is owed afterwards.
}

TEST(TickClock, ASlowMachineStillPlaysAtFullSpeed) {
  TickClock clock;
  for (int frame = 0; frame < 3; ++frame) clock.advance(0.2);
  int ticks = 0;
  for (int frame = 0; frame < 50; ++frame) ticks += clock.advance(0.2).ticks;
  EXPECT_NEAR(ticks, 10 * kTicksPerSecond, 1);
}

TEST(TickClock, TheMomentDrawnAdvancesEvenly) {
  constexpr double kFrame = 1.0 / 144;
  TickClock clock;
  Tick tick = 0;
  for (int frame = 1; frame <= 500; ++frame) {
    tick += clock.advance(kFrame).ticks;
    ASSERT_NEAR(to_seconds(tick) - clock.lag(), frame * kFrame - kTickSeconds, 1e-6);
  }
}

}  // namespace
}  // namespace neonhold::testing
