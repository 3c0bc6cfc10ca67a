#include "input/controls.hpp"

#include <gtest/gtest.h>

#include "content/content.hpp"
#include "core/tick.hpp"
#include "input/events.hpp"
#include "input/menu_input.hpp"
#include "input/tick_clock.hpp"
#include "support/support.hpp"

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

TEST(Controls, AToggleHoldsFromOnePressToTheNext) {
  Player player;
  player.settings.crouch = Holding::toggle;
  for (const bool crouches : {true, false, true}) {
    player.tap(SDL_SCANCODE_C);
    player.tick();
    EXPECT_EQ(player.tick().held(Button::crouch), crouches);
  }
}

TEST(Controls, ASharedKeyDoesWhatTheModeHas) {
  Player player;
  player.tap(SDL_SCANCODE_E);
  EXPECT_EQ(player.tick().buttons, std::to_underlying(Button::emp));
  player.controls.start({}, WeaponChoice({1, 2}, 1), true);
  player.tap(SDL_SCANCODE_E);
  player.tap(SDL_SCANCODE_Q);
  const Command command = player.tick();
  EXPECT_EQ(command.buttons, std::to_underlying(Button::grab) | std::to_underlying(Button::swap));
  EXPECT_EQ(command.slot, 0);
}

TEST(Controls, AnotherRigsLookIsTakenAtOnceAndKeysStayHeld) {
  Player player;
  player.send(key_event(SDL_SCANCODE_W, true));
  player.send(motion_event(500, 0));
  player.controls.face({120, -10});
  const Command command = player.controls.next_command(4);
  EXPECT_EQ(Vec2(command.yaw(), command.pitch()), Vec2(120, -10));
  EXPECT_EQ(command.move(), Vec2(0, 1));
}

TEST(Controls, SettingsApplyAtOnce) {
  Player player;
  player.settings.invert_mouse = true;
  player.settings.auto_hop = false;
  rebind(player.settings.bindings, Action::jump, {{ControlKind::key, SDL_SCANCODE_J}});
  player.send(motion_event(0, 100));
  player.tap(SDL_SCANCODE_SPACE);
  const Command command = player.tick();
  EXPECT_NEAR(command.pitch(), 6.6, 0.01);
  EXPECT_EQ(command.buttons, std::to_underlying(Button::manual_hop));
  player.tap(SDL_SCANCODE_J);
  EXPECT_TRUE(player.tick().held(Button::jump));
}

TEST(Controls, TheLookStickFollowsItsDeadZoneAndCurve) {
  const auto turned = [](float dead_zone, float curve) {
    Player player;
    player.settings.look_dead_zone = dead_zone;
    player.settings.response_curve = curve;
    return -player.play(60, axis_event(SDL_GAMEPAD_AXIS_RIGHTX, 0.475F)).back().yaw();
  };
  EXPECT_NEAR(turned(0, 1), 130, 0.1);
  EXPECT_NEAR(turned(0, 3), 32.5, 0.1);
  EXPECT_EQ(turned(0.5F, 1), 0);
}

/// A soldier 10 m ahead that strafes to the right.
View soldier_ahead(float aside) {
  View view;
  view.enemies.push_back(
      {.def = shipped_content().enemies.get("soldier"), .position = {aside, 0, -10}, .velocity = {3, 0, 0}});
  return view;
}

TEST(AimAssist, SlowsAndFollowsOnlyAnEnemyThatIsNearTheCrosshairAndInSight) {
  const auto help = [](float aside, float strength, bool seen) {
    return aim_help(shipped_content(), soldier_ahead(aside), strength, [&](Vec3, Vec3) { return seen; });
  };
  EXPECT_LT(help(0, 1, true).speed, 0.5);
  EXPECT_NEAR(help(0, 1, true).drift.x, -0.6 * 17.2, 0.1);
  for (const AimHelp none : {help(3, 1, true), help(0, 0, true), help(0, 1, false)}) {
    EXPECT_EQ(none.speed, 1);
    EXPECT_EQ(none.drift, Vec2(0));
  }
}

TEST(AimAssist, DoesNothingWhileBothSticksRest) {
  Player player;
  player.controls.steer(1, {0.5F, {10, 0}});
  EXPECT_EQ(player.controls.look().yaw, 0);
  player.send(axis_event(SDL_GAMEPAD_AXIS_LEFTX, 1));
  player.controls.steer(1, {0.5F, {10, 0}});
  EXPECT_EQ(player.controls.look().yaw, 10);
}

TEST(Rumble, IsHeavierForAShotgunAndAbsentForWhatHappensToOthers) {
  const Content& content = shipped_content();
  const auto of = [&](const Event& event) { return rumble_of(content, View{.events = {event}}); };
  const auto shot = [&](const char* weapon) {
    return of({.kind = EventKind::fire, .id = kPlayerEntity, .weapon = content.weapons.get(weapon)});
  };
  EXPECT_GT(shot("shotgun").heavy, 2 * shot("smg").heavy);
  EXPECT_GT(shot("smg").light, 0);
  EXPECT_EQ(of({.kind = EventKind::hurt, .id = kPlayerEntity + 1, .amount = 20}).seconds, 0);
  EXPECT_EQ(of({.kind = EventKind::explode, .at = {0, 0, 50}, .amount = 8}).seconds, 0);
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

TEST(MenuReader, OnlyAnArrowThatWasPressedInTheMenuRepeats) {
  MenuReader reader;
  for (const SDL_Scancode key : {SDL_SCANCODE_SPACE, SDL_SCANCODE_W}) {
    reader.read(key_event(key, true), Vec2(100));
    EXPECT_EQ(reader.read(key_event(key, true, true), Vec2(100)).has_value(), key == SDL_SCANCODE_W);
  }
  reader.forget();
  EXPECT_FALSE(reader.read(key_event(SDL_SCANCODE_W, true, true), Vec2(100)));
}

TEST(MenuReader, AHeldDirectionOnAGamepadRepeatsAfterAWaitUntilItIsLetGo) {
  MenuReader reader;
  reader.read(pad_button_event(SDL_GAMEPAD_BUTTON_DPAD_DOWN, true), Vec2(100));
  EXPECT_FALSE(reader.repeat(0.3F));
  EXPECT_EQ(reader.repeat(0.2F).value().key, MenuKey::down);
  reader.read(pad_button_event(SDL_GAMEPAD_BUTTON_DPAD_DOWN, false), Vec2(100));
  EXPECT_FALSE(reader.repeat(1));
}

TEST(MenuReader, AKeyMeansWhatThePageListensFor) {
  const auto read = [](SDL_Scancode key, Listening listening) {
    return MenuReader().read(key_event(key, true), Vec2(100), listening).transform([](const auto& input) {
      return input.key;
    });
  };
  EXPECT_EQ(read(SDL_SCANCODE_R, Listening::menu), MenuKey::restart);
  EXPECT_EQ(read(SDL_SCANCODE_R, Listening::text), std::nullopt);
  EXPECT_EQ(read(SDL_SCANCODE_SPACE, Listening::text), std::nullopt);
  EXPECT_EQ(read(SDL_SCANCODE_RETURN, Listening::text), MenuKey::submit);
  EXPECT_EQ(read(SDL_SCANCODE_RETURN, Listening::binding), MenuKey::control);
  EXPECT_EQ(read(SDL_SCANCODE_ESCAPE, Listening::binding), MenuKey::pause);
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
