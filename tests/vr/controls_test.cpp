#include <gmock/gmock.h>

#include "xr/comfort.hpp"
#include "xr/panel.hpp"
#include "xr/profiles.hpp"

namespace neonhold::xr {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

constexpr Vec2 kDown{1, 0};

/// One of the shipped profiles in a hand, which reports only the inputs that it binds.
struct Held {
  explicit Held(std::string_view path)
      : profile(*std::ranges::find(controller_profiles(), path, &ControllerProfile::path)) {}

  Controller read(const std::map<Input, Vec2>& pressed, double seconds = 0.1) {
    Readings readings;
    for (const InputBinding& binding : profile.bindings) {
      readings[std::to_underlying(binding.input)] =
          pressed.contains(binding.input) ? pressed.at(binding.input) : Vec2(0);
    }
    return adapter.read(readings, seconds, true);
  }

  const ControllerProfile& profile;
  Adapter adapter;
};

TEST(Controllers, AGripButtonClosesTheHandUntilItIsPressedAgain) {
  for (const auto* path : {"htc/vive_controller", "microsoft/motion_controller"}) {
    Held held(path);
    EXPECT_EQ(held.read({{Input::grip_button, kDown}}).grip, 1);
    EXPECT_EQ(held.read({}).grip, 1);
    held.adapter.read({}, 5, true);  // Asleep.
    EXPECT_EQ(held.read({}).grip, 1);
    EXPECT_EQ(held.read({{Input::grip_button, kDown}}).grip, 0);
  }
}

TEST(Controllers, AVivePadIsAStickAtItsRimAndAButtonInItsMiddle) {
  Held held("htc/vive_controller");
  EXPECT_EQ(held.read({{Input::pad, {0, 0.8F}}}).stick, Vec2(0)) << "a resting thumb";
  EXPECT_EQ(held.read({{Input::pad, {0, 0.8F}}, {Input::pad_press, kDown}}).stick, Vec2(0, 1));
  EXPECT_TRUE(held.read({{Input::pad, {0.1F, 0}}, {Input::pad_press, kDown}}).lower);
}

TEST(Controllers, TwoButtonsAreEnoughToMoveHoldFireAndSwap) {
  Held held("khr/simple_controller");
  EXPECT_EQ(held.read({{Input::trigger, kDown}}).stick, Vec2(0, 1));
  held.read({{Input::only_button, kDown}});
  const Controller firing = held.read({{Input::trigger, kDown}});
  EXPECT_EQ(firing.grip, 1);
  EXPECT_EQ(firing.trigger, 1);
  EXPECT_EQ(firing.stick, Vec2(0));
  EXPECT_FALSE(held.read({{Input::only_button, kDown}}).upper);
  EXPECT_TRUE(held.read({{Input::only_button, kDown}}, 0.6).upper);
  EXPECT_EQ(held.read({}).grip, 1);
}

struct AtMenu {
  std::vector<MenuKey> read() {
    last = pointer.read(sample, &panel, false);
    return {std::from_range, last | std::views::transform(&MenuInput::key)};
  }

  Panel panel{{{0, 1.5F, -2}}, {2, 1}};
  Sample sample{.seconds = 0.01,
                .controllers = {Controller{.tracked = true, .pointer = {{-0.5F, 1.75F, 0}}},
                                Controller{.tracked = true, .pointer = {{0.5F, 1.25F, 0}}}},
                .focused = true};
  Pointer pointer;
  std::vector<MenuInput> last;
};

TEST(Pointer, EitherHandClicksWhereItPoints) {
  AtMenu at;
  EXPECT_THAT(at.read(), ElementsAre(MenuKey::point));
  EXPECT_EQ(at.last[0].pointer, Vec2(0.75F, 0.75F));
  at.sample.controllers[kLeftHand].trigger = 1;
  EXPECT_THAT(at.read(), ElementsAre(MenuKey::point, MenuKey::click));
  EXPECT_EQ(at.last[1].pointer, Vec2(0.25F, 0.25F));
  EXPECT_THAT(at.read(), ElementsAre(MenuKey::point));
  at.sample.controllers[kLeftHand].trigger = 0;
  EXPECT_THAT(at.read(), ElementsAre(MenuKey::release, MenuKey::point));
}

TEST(Pointer, ATriggerThatWasFiringClicksNothingWhenAMenuOpens) {
  AtMenu at;
  at.sample.controllers[kRightHand].trigger = 1;
  EXPECT_THAT(at.pointer.read(at.sample, nullptr, false), IsEmpty());
  EXPECT_THAT(at.read(), ElementsAre(MenuKey::point));
}

TEST(Pointer, LosingTheFocusInterruptsOnce) {
  AtMenu at;
  at.read();
  at.sample = {};
  EXPECT_THAT(at.read(), ElementsAre(MenuKey::interrupt));
  EXPECT_THAT(at.read(), IsEmpty());
}

TEST(Panels, StayPutUntilThePlayerHasTurnedAway) {
  Escort escort({0, 0, -2}, 50);
  const auto look = [&](float yaw) {
    for (int frame = 0; frame < 200; ++frame) escort.follow({kUp, rotation_about(kUp, yaw)}, 0.01F);
    return escort.pose().position;
  };
  const Vec3 first = look(0);
  EXPECT_EQ(look(40), first);
  EXPECT_LT(glm::distance(look(90), Vec3(-2, 1, 0)), 0.1F);
}

TEST(Comfort, NarrowsTheViewOnlyWhileMovingAndHidesASwap) {
  Comfort comfort;
  const auto settle = [&](const Comfort::Motion& motion, float strength) {
    for (int frame = 0; frame < 200; ++frame) comfort.advance(0.01F, motion, strength);
    return comfort.veil();
  };
  EXPECT_FLOAT_EQ(settle({.speed = 4.5F}, 0.7F).vignette, 0.7F);
  EXPECT_FLOAT_EQ(settle({.turning = true}, 0.4F).vignette, 0.4F);
  EXPECT_EQ(settle({.head_in_wall = 1}, 1).dark, 1);
  EXPECT_TRUE(settle({.speed = 4.5F}, 0).clear());
  comfort.observe({.events = {{.kind = EventKind::swap, .id = kPlayerEntity}}});
  comfort.advance(0.2F, {}, 1);
  EXPECT_EQ(comfort.veil().dark, 1) << "from its first frame, however long that is";
  EXPECT_TRUE(settle({}, 1).clear());
}

TEST(Haptics, AFaintPulseDoesNotCutAStrongOneShort) {
  Pulses pulses;
  EXPECT_TRUE(pulses.admit(kLeftHand, 0.9F, 0.1F));
  EXPECT_FALSE(pulses.admit(kLeftHand, 0.2F, 0.02F));
  EXPECT_TRUE(pulses.admit(kRightHand, 0.2F, 0.02F));
  pulses.advance(0.11F);
  EXPECT_TRUE(pulses.admit(kLeftHand, 0.2F, 0.02F));
}

}  // namespace
}  // namespace neonhold::xr
