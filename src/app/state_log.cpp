#include "app/state_log.hpp"

#include "app/shell.hpp"
#include "content/content.hpp"
#include "xr/panel.hpp"
#include "xr/steering.hpp"

namespace neonhold {
namespace {

std::string one_word(std::string text) {
  std::ranges::replace(text, ' ', '_');
  return text;
}

std::string text_of(Vec3 v) { return std::format("{:.3f},{:.3f},{:.3f}", v.x, v.y, v.z); }

std::string held_by(const Content& content, const View& view, Holder::Kind hand) {
  const auto grab = std::ranges::find(view.grabs, Holder{view.player.id, hand}, &GrabView::by);
  if (grab == view.grabs.end()) return "nothing";
  const auto prop = std::ranges::find(view.props, grab->id, &PropView::id);
  return prop != view.props.end() ? content.props.name(prop->def) : "scenery";
}

std::string places(const Content& content, const View& view, const xr::Room& room) {
  const Pose to_room = room.in_world().inverse();
  const Pose rig = to_room * Pose{view.player.feet, rotation_about(kUp, view.player.yaw)};
  std::string fields;
  for (const HolsterView& holster : view.holsters) {
    if (holster.rig != view.player.id) continue;
    fields += std::format(" holster_{}={}", content.weapons.name(holster.weapon), text_of(rig * holster.pose.position));
  }
  const auto distance = [&](const EnemyView& enemy) { return glm::distance(enemy.position, view.player.eye); };
  const auto nearest = std::ranges::min_element(view.enemies, {}, distance);
  return nearest == view.enemies.end() ? fields : fields + " enemy=" + text_of(to_room * nearest->position);
}

}  // namespace

std::string describe(Shell& shell) {
  const Content& content = shell.content();
  const View& view = shell.view();
  const PlayerView& player = view.player;
  const Run* run = shell.session().run();
  const auto in_hand = std::ranges::find(player.weapons, player.weapon, &WeaponView::def);
  return std::format(
      "screen={} focus={} notices={} quality={} timings={} run={} tutorial={} ranked={} mode={} arena={} seed={} "
      "tick={} rig={} x={:.2f} y={:.2f} z={:.2f} yaw={:.2f} pitch={:.2f} health={:.0f} weapon={} pool={:.2f} wave={} "
      "enemies={} score={} alert={}",
      shell.screens().current(), one_word(shell.pages().focused()), shell.pages().notices().size(),
      name_of(shell.theatre().quality()), shell.settings().timings, shell.session().runs(),
      run != nullptr && run->plan.tutorial, run != nullptr && run->unranked.empty(), content.modes.name(view.mode),
      content.arenas.name(shell.theatre().layout().arena), run != nullptr ? run->plan.setup.seed : 0, view.tick,
      content.rigs.name(player.def), player.feet.x, player.feet.y, player.feet.z, player.yaw, player.pitch,
      player.health, content.weapons.name(player.weapon), in_hand != player.weapons.end() ? in_hand->pool : 0,
      view.wave, view.enemies.size(), view.score.total, one_word(shell.pages().alert()));
}

std::string describe_room(Shell& shell, const xr::Steering& steering, const xr::Panel& menu) {
  const Content& content = shell.content();
  const View& view = shell.view();
  std::string fields =
      std::format("head={} menu_low={} menu_high={} left={} right={} awake={:d}{:d} aim={} kills={}",
                  text_of(steering.head().position), text_of(menu.point({0, 0})), text_of(menu.point({1, 1})),
                  held_by(content, view, Holder::Kind::left), held_by(content, view, Holder::Kind::right),
                  steering.controller(xr::kLeftHand).tracked, steering.controller(xr::kRightHand).tracked,
                  view.player.teleport.allowed, std::reduce(view.stats.kills.begin(), view.stats.kills.end()));
  if (view.bastion) fields += " other=" + text_of(view.bastion->other.player.feet);
  return fields + places(content, view, steering.room());
}

}  // namespace neonhold
