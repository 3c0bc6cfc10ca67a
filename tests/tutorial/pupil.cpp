#include "tutorial/pupil.hpp"

#include "game/level.hpp"

namespace neonhold::testing {
namespace {

constexpr Tick kTicksAFrame = 3;
constexpr Vec3 kAimingHand{0.2F, 1.4F, -0.4F};

const TutorialDef& tutorial_named(const std::string& name) {
  return shipped_curriculum().tutorials[shipped_curriculum().tutorials.get(name)];
}

}  // namespace

const Curriculum& shipped_curriculum() {
  static const Curriculum curriculum = load_curriculum(shipped_content());
  return curriculum;
}

Pupil::Pupil(const std::string& tutorial, bool tracked)
    : tutor(content, tutorial_named(tutorial), tracked),
      game(content, build_level(content, tutorial_named(tutorial).layout), prepare(tracked)) {
  wait(0.5);
}

GameSetup Pupil::prepare(bool tracked) {
  GameSetup setup = tutor.setup();
  if (!tracked) return setup;
  command.head = {.pose = PackedPose::pack({{0, 1.65F, 0}}), .tracked = true};
  for (const std::size_t side : {kLeftHand, kRightHand}) {
    command.hands[side] = {.pose = PackedPose::pack({kRestingHands[side]}), .tracked = true};
  }
  setup.player.hands = command;
  return setup;
}

void Pupil::wait(double seconds) {
  during(seconds, [](float) {});
}

void Pupil::during(double seconds, const std::function<void(float)>& each) {
  const Tick ticks = to_ticks(seconds);
  for (Tick tick = 1; tick <= ticks; ++tick) {
    each(static_cast<float>(tick) / static_cast<float>(ticks));
    game.step(command);
    if (game.tick() % kTicksAFrame != 0) continue;
    game.view(view);
    tutor.observe(view, game);
  }
}

void Pupil::tap(Button button) {
  command.set(button, true);
  wait(0.05);
  command.set(button, false);
  wait(0.05);
}

void Pupil::skip_to(const std::string& title) {
  while (tutor.step() != nullptr && tutor.step()->wording.title != title) tutor.skip_step();
  wait(0.2);
}

void Pupil::look_at(Vec3 point) {
  const Vec3 turn = turn_toward(point - view.player.eye);
  const float yaw = command.yaw();
  const float pitch = command.pitch();
  during(0.25, [&](float share) {
    command.set_look(yaw + wrap_degrees(turn.y - yaw) * share,
                     view.player.tracked ? 0 : std::lerp(pitch, turn.x, share));
  });
}

void Pupil::walk_to(Vec3 point, float within) {
  const auto distance = [&] { return glm::length(level(point - view.player.feet)); };
  if (distance() > within) look_at(point);
  for (int frame = 0; frame < 600 && distance() > within; ++frame) {
    const bool stuck = frame % 60 > 40 && glm::length(view.player.velocity) < 1;
    command.set_look(turn_toward(point - view.player.eye).y, command.pitch());
    command.set_move({stuck ? 1 : 0, std::clamp((distance() - within) / 2, 0.25F, 1.0F)});
    wait(stuck ? 0.3 : 0.025);
  }
  command.set_move({0, 0});
  wait(0.3);
}

void Pupil::choose(const std::string& weapon) {
  if (view.player.tracked) return draw(weapon);
  command.slot = content.weapons[content.weapons.get(weapon)].slot;
  wait(0.25);
}

void Pupil::move_hand(std::size_t side, const Pose& to, double seconds) {
  const Pose from = command.hands[side].pose.unpack();
  during(seconds, [&](float share) { command.hands[side].pose = PackedPose::pack(blend(from, to, share)); });
}

void Pupil::squeeze(std::size_t side, double grip, double trigger) {
  command.hands[side].squeeze(grip, trigger);
  wait(0.05);
}

Vec3 Pupil::in_rig(Vec3 point) const {
  return Pose{view.player.feet, rotation_about(kUp, command.yaw())}.inverse() * point;
}

void Pupil::aim_hand(Vec3 point) {
  const auto held = std::ranges::find(view.grabs, Holder{view.player.id, Holder::Kind::right}, &GrabView::by);
  const auto gun = std::ranges::find(view.props, held != view.grabs.end() ? held->id : kNoEntity, &PropView::id);
  const Vec3 barrel = gun != view.props.end() ? kUp * content.props[gun->def].muzzle.y : Vec3(0);
  move_hand(kRightHand, {kAimingHand, rotation_from_turn(turn_toward(in_rig(point) - kAimingHand - barrel))}, 0.3);
  wait(0.15);
}

void Pupil::reach_for_holster(const std::string& weapon) {
  move_hand(kRightHand, std::ranges::find(view.holsters, content.weapons.get(weapon), &HolsterView::weapon)->pose, 0.5);
  wait(0.1);
}

void Pupil::draw(const std::string& weapon) {
  const auto carried = std::ranges::find(view.player.weapons, content.weapons.get(weapon), &WeaponView::def);
  if (carried == view.player.weapons.end()) return;
  const auto held = std::ranges::find(view.grabs, carried->prop, &GrabView::id);
  if (held != view.grabs.end() && held->by.kind == Holder::Kind::right) return;
  squeeze(kRightHand, 0);
  wait(held == view.grabs.end() ? 4 : 0.3);
  reach_for_holster(weapon);
  squeeze(kRightHand, 1);
  wait(0.25);
  move_hand(kRightHand, {kAimingHand}, 0.5);
}

void Pupil::pull_trigger() {
  if (!view.player.tracked) return tap(Button::fire);
  squeeze(kRightHand, 1, 1);
  squeeze(kRightHand, 1, 0);
}

Vec3 Pupil::enemy() {
  for (int tries = 0; tries < 20 && view.enemies.empty(); ++tries) wait(0.25);
  if (view.enemies.empty()) throw std::runtime_error("no enemy came in " + title());
  return std::ranges::min(view.enemies, {},
                          [&](const EnemyView& one) { return glm::distance(one.position, view.player.eye); })
      .position;
}

Pose Pupil::prop(const std::string& kind) const {
  const auto age = [&](const PropView& one) { return one.def == content.props.get(kind) ? one.id : kNoEntity; };
  return std::ranges::max(view.props, {}, age).pose;
}

}  // namespace neonhold::testing
