#include <SDL3/SDL.h>
#include <gmock/gmock.h>

#include "app/client.hpp"
#include "window/in_process.hpp"

namespace neonhold::testing {
namespace {

using ::testing::Contains;
constexpr SDL_GamepadButton kAccept = SDL_GAMEPAD_BUTTON_SOUTH;
constexpr SDL_GamepadButton kBack = SDL_GAMEPAD_BUTTON_EAST;
constexpr SDL_GamepadButton kStart = SDL_GAMEPAD_BUTTON_START;
constexpr SDL_GamepadButton kUp = SDL_GAMEPAD_BUTTON_DPAD_UP;
constexpr SDL_GamepadButton kDown = SDL_GAMEPAD_BUTTON_DPAD_DOWN;
constexpr SDL_GamepadButton kRight = SDL_GAMEPAD_BUTTON_DPAD_RIGHT;

/// The window's own loop on an X server, in this process, since only here can SDL's virtual gamepad be plugged in.
class GamepadTest : public ::testing::Test {
 protected:
  void open() {
    for (const std::string& setting : {display.setting(), std::string("SDL_VIDEO_DRIVER=x11")})
      OwnProfile::put(setting);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // No window manager gives it the focus.
    events.emplace();
    client.emplace(shipped_content(), RunOptions{}, PixelSize{96, 54});
    shell().show_title();
    frame();
  }

  void plug_in() {
    SDL_VirtualJoystickDesc pad;
    SDL_INIT_INTERFACE(&pad);
    pad.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    pad.naxes = SDL_GAMEPAD_AXIS_COUNT;
    pad.nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1;
    pad.userdata = &rumbles;
    pad.Rumble = [](void* count, Uint16 heavy, Uint16 light) {
      *static_cast<int*>(count) += heavy > 0 || light > 0 ? 1 : 0;
      return true;
    };
    pad_id = SDL_AttachVirtualJoystick(&pad);
    frame();
    ASSERT_NE(SDL_GetGamepadFromID(pad_id), nullptr) << "the game did not open it";
  }

  Shell& shell() { return client->shell(); }
  std::string_view screen() { return shell().screens().current(); }
  void frame() { client->frame(*events); }

  void push(SDL_GamepadAxis axis, Sint16 value) {
    SDL_SetJoystickVirtualAxis(SDL_GetJoystickFromID(pad_id), axis, value);
    frame();
  }
  void press(SDL_GamepadButton button) {
    for (const bool down : {true, false}) {
      SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(pad_id), button, down);
      SDL_UpdateJoysticks();
    }
    frame();
  }
  /// Presses `way` until that widget has the focus.
  void seek(const std::string& label, SDL_GamepadButton way = kDown) {
    for (int left = 14; shell().pages().focused() != label; --left) {
      if (left == 0) throw std::runtime_error("no " + label + " in " + client->state());
      press(way);
    }
  }
  void choose(const std::string& label, SDL_GamepadButton way = kDown) {
    seek(label, way);
    press(kAccept);
  }
  /// The game's time, with no pictures.
  void pass(double seconds) {
    for (int left = static_cast<int>(seconds * 20); left > 0; --left) shell().advance(0.05);
  }

  void learn();
  void die_and_sign();
  void rebind_jump();

  OwnProfile profile;
  Display display;
  int rumbles = 0;
  std::optional<EventQueue> events;
  std::optional<Client> client;
  SDL_JoystickID pad_id = 0;
};

void GamepadTest::learn() {
  choose("LEARN TO PLAY");
  ASSERT_TRUE(shell().session().run()->plan.tutorial);
  EXPECT_EQ(shell().pilot().control_name(Action::fire), "RT");
  const Vec3 start = shell().view().player.feet;
  push(SDL_GAMEPAD_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
  push(SDL_GAMEPAD_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX / 3);
  push(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, SDL_JOYSTICK_AXIS_MAX);
  pass(1);
  EXPECT_LT(shell().view().player.feet.z, start.z - 4);
  EXPECT_LT(shell().view().player.yaw, -5);
  EXPECT_GT(rumbles, 0);
  push(SDL_GAMEPAD_AXIS_LEFTY, 0);
  push(SDL_GAMEPAD_AXIS_RIGHTX, 0);
  push(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, SDL_JOYSTICK_AXIS_MIN);
  press(kStart);
  choose("SKIP TUTORIAL");
  pass(1.1);
  choose("PLAY SWARM");
}

void GamepadTest::die_and_sign() {
  for (int second = 0; second < 300 && shell().playing(); ++second) pass(1);
  ASSERT_EQ(screen(), "over");
  for (int i = 0; i < 4; ++i) frame();  // In which the mouse is freed, and reports where it is.
  pass(1.1);
  choose("ENTER YOUR NAME", kRight);
  choose("A");
  choose("d", kRight);
  press(kStart);
  EXPECT_EQ(shell().settings().name, "Ad");
  choose("BOARD", kRight);
  EXPECT_EQ(screen(), "boards");
  press(kBack);
  choose("PLAY AGAIN", SDL_GAMEPAD_BUTTON_DPAD_LEFT);
  EXPECT_EQ(shell().session().runs(), 3);
}

void GamepadTest::rebind_jump() {
  press(kStart);
  choose("SETTINGS");
  press(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
  seek("Jump 1");
  choose("Jump pad", kRight);
  press(SDL_GAMEPAD_BUTTON_RIGHT_STICK);
  press(kBack);
  press(kBack);
  EXPECT_EQ(shell().pilot().control_name(Action::jump), "R3");
  press(kAccept);
  pass(0.1);
  EXPECT_TRUE(shell().view().player.grounded);
  press(SDL_GAMEPAD_BUTTON_RIGHT_STICK);
  pass(0.1);
  EXPECT_FALSE(shell().view().player.grounded);
}

TEST_F(GamepadTest, PlaysAloneFromTheFirstStartToTheBoardAndIsPluggedInAndOutOnTheWay) {
  open();
  plug_in();
  EXPECT_THAT(shell().pages().notices(), Contains("Gamepad connected"));
  learn();
  die_and_sign();
  rebind_jump();
  SDL_DetachVirtualJoystick(pad_id);
  frame();
  EXPECT_EQ(screen(), "paused");
  plug_in();
  choose("MAIN MENU");
  choose("QUIT", kUp);
  EXPECT_TRUE(shell().done());
}

TEST_F(GamepadTest, PicksARoundSwapsRigsWithoutTurningThemAndStopsTheRound) {
  open();
  plug_in();
  choose("PLAY");
  choose("BASTION", kRight);
  press(kAccept);
  const PlayerView other = shell().view().bastion.value().other.player;
  push(SDL_GAMEPAD_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX);
  pass(0.3);
  push(SDL_GAMEPAD_AXIS_RIGHTX, 0);
  press(SDL_GAMEPAD_BUTTON_NORTH);
  pass(0.2);
  EXPECT_EQ(shell().view().player.id, other.id);
  EXPECT_NEAR(shell().view().player.yaw, other.yaw, 0.01);
  EXPECT_GT(glm::dot(shell().viewpoint().eye.forward(), rotation_about(neonhold::kUp, other.yaw) * kForward), 0.9999);
  press(kStart);
  choose("STOP THE ROUND");
  pass(0.1);
  EXPECT_FALSE(shell().view().bastion->running);
}

using LayoutTest = GamepadTest;

TEST_F(LayoutTest, KeysGoByTheirPlaceAndPromptsByWhatIsPrintedThere) {
  ASSERT_EQ(run_program({"env", display.setting(), "setxkbmap", "fr"}).status, 0);
  open();
  EXPECT_EQ(shell().pilot().control_name(Action::forward), "Z");
  EXPECT_EQ(shell().pilot().control_name(Action::left), "Q");
  EXPECT_EQ(shell().pilot().control_name(slot_action(1)), "1");
  shell().hooks().start({shipped_content().modes.get("swarm")});
  const float start = shell().view().player.feet.z;
  run_program({"env", display.setting(), "xdotool", "keydown", "z"});
  EXPECT_TRUE(wait_for([&] { return frame(), shell().view().player.feet.z < start - 0.2F; }));
}

}  // namespace
}  // namespace neonhold::testing
