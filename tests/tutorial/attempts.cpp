// What a player does for each step, by its title.
#include <map>

#include "game/level.hpp"
#include "tutorial/pupil.hpp"

namespace neonhold::testing {
namespace {

bool tracked(const Pupil& pupil) { return pupil.view.player.tracked; }

void shoot_at(Pupil& pupil, Vec3 point) {
  pupil.look_at(point);
  if (tracked(pupil)) pupil.aim_hand(point);
  pupil.pull_trigger();
}

auto shoot(const std::string& weapon, float range, int shots = 1) {
  return [=](Pupil& pupil) {
    pupil.choose(weapon);
    pupil.walk_to(pupil.enemy(), range);
    for (int shot = 0; shot < shots && !pupil.done(); ++shot) shoot_at(pupil, pupil.enemy());
    pupil.wait(0.5);
  };
}

/// An arc of the arm through the point, across or downward.
void cut(Pupil& pupil, Vec3 point, bool downward) {
  pupil.walk_to(point, 1.3F);
  pupil.look_at(point);
  if (!tracked(pupil)) {
    pupil.tap(downward ? Button::alt : Button::fire);
    return pupil.wait(0.7);
  }
  const auto along = [&](float share) {
    const float angle = std::lerp(75.0F, -60.0F, share);
    const Quat arm = rotation_from_turn(downward ? Vec3(angle, 0, 0) : Vec3(0, -angle, 0));
    return Pose{Vec3(0, point.y, 0) + arm * kForward * 0.55F, arm};
  };
  pupil.move_hand(kRightHand, {{0.3F, 1.3F, -0.1F}, rotation_from_turn({85, 0, 0})}, 0.4);
  pupil.move_hand(kRightHand, along(0), 0.4);
  pupil.wait(0.3);
  pupil.during(0.22, [&](float share) { pupil.command.hands[kRightHand].pose = PackedPose::pack(along(share)); });
  pupil.wait(0.2);
}

void refill(Pupil& pupil) {
  pupil.choose("shotgun");
  for (int shot = 0; shot < 7; ++shot) {
    pupil.pull_trigger();
    pupil.wait(0.8);
  }
  pupil.choose("pistol");
  pupil.pull_trigger();
  pupil.wait(6);
}

void guard(Pupil& pupil) {
  pupil.choose("katana");
  if (tracked(pupil)) pupil.move_hand(kRightHand, {{0, 0.7F, -0.5F}, rotation_from_turn({90, 0, 0})}, 0.4);
  for (int look = 0; look < 24 && !pupil.done(); ++look) {
    pupil.command.set(Button::alt, !pupil.view.shots.empty());
    pupil.look_at(pupil.enemy());
  }
  pupil.command.set(Button::alt, false);
}

void grenade_jump(Pupil& pupil) {
  const Vec3 ledge = *pupil.tutor.guidance().marker;
  pupil.choose("launcher");
  pupil.walk_to(ledge, 4);
  pupil.command.set_look(pupil.command.yaw(), tracked(pupil) ? 0 : -90);
  if (tracked(pupil)) pupil.move_hand(kRightHand, {{0.2F, 1.1F, -0.1F}, rotation_about(kRight, -90)}, 0.5);
  pupil.command.set_move({0, 1});
  pupil.wait(0.15);
  pupil.command.set(Button::jump, !tracked(pupil));
  pupil.pull_trigger();
  pupil.command.set(Button::jump, false);
  pupil.tap(Button::alt);
  pupil.wait(3);
  pupil.command.set_move({0, 0});
  pupil.wait(2);
}

auto hop(Vec2 move, double turn) {
  return [=](Pupil& pupil) {
    pupil.look_at({0, 1, 30});
    pupil.command.set_move({0, 1});
    pupil.wait(0.7);
    pupil.command.set(Button::jump, true);
    pupil.command.set_move(move);
    pupil.during(4, [&](float) { pupil.command.set_look(pupil.command.yaw() + turn * kTickSeconds, 0); });
    pupil.command.set(Button::jump, false);
    pupil.command.set_move({0, 0});
  };
}

void empty_hands(Pupil& pupil) {
  if (tracked(pupil)) {
    for (const std::size_t side : {kLeftHand, kRightHand}) pupil.squeeze(side, 0);
    for (const std::size_t side : {kLeftHand, kRightHand})
      pupil.move_hand(side, {kRestingHands[side] + kUp * 0.3F}, 0.3);
  } else if (std::ranges::any_of(pupil.view.grabs, [&](const GrabView& grab) {
               return grab.by.id == pupil.view.player.id && grab.id != pupil.view.player.weapons.front().prop;
             })) {
    pupil.tap(Button::grab);
  }
  pupil.wait(0.7);
}

void take(Pupil& pupil, const std::string& kind, float from) {
  empty_hands(pupil);
  pupil.walk_to(pupil.prop(kind).position, from);
  const Vec3 at = pupil.prop(kind).position;
  pupil.look_at(at);
  if (!tracked(pupil)) {
    pupil.tap(Button::grab);
  } else {
    pupil.aim_hand(at);
    if (from < 1) pupil.move_hand(kRightHand, {pupil.in_rig(at) + kUp * 0.2F}, 0.4);
    pupil.squeeze(kRightHand, 1);
  }
  pupil.wait(1);
}

void two_hands(Pupil& pupil) {
  take(pupil, "rifle", 2);
  if (!tracked(pupil)) return;
  const PropDef& rifle = pupil.content.props[pupil.content.props.get("rifle")];
  pupil.move_hand(kLeftHand, {pupil.in_rig(pupil.prop("rifle") * rifle.points[1].pose.position)}, 0.4);
  pupil.squeeze(kLeftHand, 1);
  pupil.wait(0.5);
}

void holster(Pupil& pupil) {
  empty_hands(pupil);
  if (tracked(pupil)) {
    pupil.draw("laser");
    pupil.reach_for_holster("laser");
    pupil.squeeze(kRightHand, 0);
  } else {
    pupil.look_at(pupil.view.player.eye + kUp + kRight);
    pupil.tap(Button::grab);
  }
  pupil.wait(4);
}

void headshot(Pupil& pupil) {
  const FoeDef& suit = *pupil.content.enemies[pupil.content.enemies.get("suit")].foe;
  if (tracked(pupil)) pupil.draw("laser");
  pupil.walk_to(pupil.enemy(), 5);
  shoot_at(pupil, pupil.enemy() + kUp * (suit.height / 2 - suit.head->radius));
  pupil.wait(0.4);
}

void cut_orb(Pupil& pupil) {
  if (tracked(pupil)) pupil.draw("sword");
  const Vec3 orb = pupil.enemy();
  cut(pupil, orb, !pupil.view.foes.front().sideways);
}

void haul_up(Pupil& pupil) {
  const auto at = [](std::size_t side, float height) { return Vec3(side == kLeftHand ? -0.2F : 0.2F, height, -0.4F); };
  const auto pull = [&](std::size_t side, float from, float to) {
    pupil.during(from - to, [&](float share) {
      pupil.command.hands[side].pose = PackedPose::pack({at(side, std::lerp(from, to, share))});
    });
  };
  for (std::size_t rung = 0; rung < 4; ++rung) {
    pupil.move_hand(rung % 2, {at(rung % 2, 1.9F)}, 0.3);
    pupil.squeeze(rung % 2, 1);
    pupil.squeeze(1 - rung % 2, 0);
    pull(rung % 2, 1.9F, rung < 3 ? 1.4F : 0.7F);
  }
  pupil.wait(0.5);
  pupil.squeeze(kRightHand, 0);
}

void climb(Pupil& pupil) {
  const Vec3 top = *pupil.tutor.guidance().marker;
  if (tracked(pupil)) empty_hands(pupil);
  pupil.walk_to(top - kRight * 3.0F, 0.2F);
  pupil.walk_to(top, 0.98F);
  pupil.look_at(level(top) + kUp * 1.65F);
  if (tracked(pupil)) {
    haul_up(pupil);
  } else {
    pupil.tap(Button::grab);
    pupil.command.set_move({0, 1});
    pupil.wait(2.3);
    pupil.command.set_move({0, 0});
  }
  pupil.wait(1);
}

void press_console(Pupil& pupil) {
  const Marker& console = pupil.content.arenas[pupil.game.level().layout.arena].stronghold->console;
  const Vec3 button =
      console.at + rotation_about(kUp, console.yaw) * pupil.content.modes[pupil.view.mode].bastion->button;
  pupil.walk_to(button, 0.95F);
  pupil.look_at(button);
  if (!tracked(pupil)) return pupil.tap(Button::grab);
  pupil.squeeze(kRightHand, 0);
  pupil.move_hand(kRightHand, {pupil.in_rig(button) + kUp * 0.1F}, 0.4);
  pupil.squeeze(kRightHand, 1);
}

}  // namespace

void attempt_step(Pupil& pupil) {
  const std::map<std::string, std::function<void(Pupil&)>> attempts{
      {"Move", [](Pupil& p) { p.walk_to(*p.tutor.guidance().marker, 1); }},
      {"Pistol", shoot("pistol", 9)},
      {"SMG", shoot("smg", 9, 8)},
      {"Shotgun", shoot("shotgun", 5)},
      {"Refilling", refill},
      {"Katana",
       [](Pupil& p) {
         p.choose("katana");
         cut(p, p.enemy(), false);
       }},
      {"Guard", guard},
      {"Launcher", shoot("launcher", 9)},
      {"Grenade jump", grenade_jump},
      {"Hop", hop({0, 1}, 0)},
      {"Air strafe", hop({-1, 0}, 110)},
      {"EMP", [](Pupil& p) { p.tap(Button::emp); }},
      {"Grab", [](Pupil& p) { take(p, "rock", 0.9F); }},
      {"Grab from afar", [](Pupil& p) { take(p, "crate", 4); }},
      {"Two hands", two_hands},
      {"Holster", holster},
      {"Headshot", headshot},
      {"Swap", [](Pupil& p) { p.tap(Button::swap); }},
      {"Cut along the gap", cut_orb},
      {"Climb", climb},
      {"Start a round", press_console}};
  attempts.at(pupil.title())(pupil);
}

}  // namespace neonhold::testing
