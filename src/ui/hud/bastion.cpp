#include <format>

#include "ui/hud/readings.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kDialRadius = 32;

struct Offer {
  Verb verb = Verb::grab;
  std::string words;
};

/// A row of keys, each with what it does. With a clear colour it only measures.
float lay_offers(Canvas& canvas, const Hud& hud, const std::vector<Offer>& offers, Vec2 left, Color color) {
  constexpr float kApart = 22;
  float width = -kApart;
  for (const Offer& offer : offers) {
    width += kApart;
    width += draw_key(canvas, left + Vec2(width, 0), hud.key(offer.verb), color) + 10;
    width += canvas.text(left + Vec2(width, 0), offer.words, {.size = 20, .color = color, .tracking = 0.08F});
  }
  return width;
}

void draw_offers(Canvas& canvas, const Hud& hud, const std::vector<Offer>& offers, Vec2 middle, Color color) {
  const float width = lay_offers(canvas, hud, offers, {}, color.faded(0));
  canvas.haze(middle, {width / 2 + 70, 36}, kShadow.faded(0.8F));
  lay_offers(canvas, hud, offers, middle - Vec2(width / 2, 0), color);
}

bool holds_foe(const View& view) {
  return std::ranges::any_of(view.grabs, [&](const GrabView& grab) {
    return grab.by.id == view.player.id && std::ranges::contains(view.foes, grab.id, &FoeView::id);
  });
}

std::vector<Offer> uses_of(const Hud& hud, const PropView* prop) {
  if (prop == nullptr && !holds_foe(hud.view)) return {{Verb::fire, "DRAW"}};
  if (prop == nullptr || hud.content.props[prop->def].points.empty())
    return {{Verb::fire, "THROW"}, {Verb::grab, "DROP"}};
  const PropDef& def = hud.content.props[prop->def];
  std::vector<Offer> offers;
  if (def.kind != PropKind::gun) offers = {{Verb::fire, "CUT ACROSS"}, {Verb::alt, "CUT DOWN"}};
  if (def.weapon != hud.rig().first_weapon) offers.push_back({Verb::grab, "DROP"});
  return offers;
}

/// What the grab key would do to what is under the crosshair.
std::optional<std::string> reach_of(const Hud& hud) {
  const View& view = hud.view;
  if (view.bastion->at_console) return view.bastion->running ? "STOP THE ROUND" : "START THE ROUND";
  if (view.player.climbing) return "LET GO";
  for (const HandView& hand : view.hands) {
    if (hand.candidate == kNoEntity) continue;
    const auto prop = std::ranges::find(view.props, hand.candidate, &PropView::id);
    if (prop != view.props.end()) {
      if (&*prop == prop_in_hand(view)) continue;
      return "TAKE " + in_capitals(hud.content.props.name(prop->def));
    }
    const auto foe = std::ranges::find(view.foes, hand.candidate, &FoeView::id);
    return foe != view.foes.end() ? "GRAB " + in_capitals(hud.content.enemies.name(foe->def)) : "CLIMB";
  }
  return std::nullopt;
}

void draw_heat(Canvas& canvas, const Hud& hud, const WeaponView& weapon, Rect card) {
  const Pool pool = pool_of(hud, weapon);
  const std::string reading = !pool.heat ? pool.figure : pool.spent ? "OVERHEATED" : "HEAT";
  canvas.text({card.high.x - 14, card.low.y + 20}, reading,
              label_style(pool.spent ? hud.theme.danger : hud.theme.quiet(), Align::right));
  draw_gauge(canvas, {{card.low.x + 14, card.high.y - 24}, card.high - Vec2(20, 12)}, pool.gauge);
}

void draw_swap_dial(Canvas& canvas, const Hud& hud, Vec2 centre, Color color) {
  const BastionView& bastion = *hud.view.bastion;
  const float cooldown = std::max(hud.content.modes[hud.view.mode].bastion->swap_cooldown, kTickSeconds);
  const float ready = bastion.other.returns_in ? 0 : 1 - bastion.swap_in / cooldown;
  canvas.arc(centre, kDialRadius, 0, 360, {color.faded(0.2F), 6});
  if (ready > 0) canvas.arc(centre, kDialRadius, 0, 360 * ready, {color, 6, ready >= 1 ? 10.0F : 0.0F});
  for (const float side : {-1.0F, 1.0F}) {  // Two arrows that pass each other.
    const Pen pen{color.faded(ready >= 1 ? 1 : 0.4F), 3};
    const Vec2 tip = centre + Vec2(14, -7) * side;
    canvas.line(tip - Vec2(26 * side, 0), tip, pen);
    canvas.stroke(chevron(tip, {side, 0}, 6), pen);
  }
}

}  // namespace

void draw_crystal(Canvas& canvas, const Hud& hud) {
  if (hud.in_tutorial()) return;
  const Vec2 top(canvas.centre().x, safe_area(canvas.size()).low.y);
  const Rect bar{top + Vec2(-260, 40), top + Vec2(260, 56)};
  const Gauge gauge = crystal_gauge(hud);
  const float alarm = alarm_of(hud);

  canvas.haze(top + Vec2(0, 40), {420, 100}, kShadow.faded(0.65F));
  canvas.haze(bar.centre(), {340, 34}, gauge.color.faded(0.1F + 0.25F * alarm * hud.pulse()));
  draw_gauge(canvas, bar, gauge);
  canvas.stroke(diamond(top + Vec2(-247, 17), 11), {gauge.color, 2.4F, 6, true});
  canvas.text(top + Vec2(-226, 18), "CRYSTAL", label_style(hud.theme.quiet()));
  canvas.text(top + Vec2(262, 15), with_commas(std::lround(std::ceil(std::max(0.0F, hud.view.bastion->crystal)))),
              {.size = 44, .color = gauge.color, .align = Align::right, .glow = true});
  const Color warning = hud.theme.danger.toward(kWhite, 0.45F * hud.pulse()).faded(alarm);
  canvas.text(top + Vec2(0, 84), "CRYSTAL UNDER ATTACK",
              {.size = 30, .color = warning, .align = Align::centre, .tracking = 0.16F, .glow = true});
}

void draw_other_rig(Canvas& canvas, const Hud& hud) {
  const BastionView& bastion = *hud.view.bastion;
  const Rect area = safe_area(canvas.size());
  const Vec2 centre(area.low.x + kDialRadius + 4, area.high.y - 164);
  const Vec2 beside = centre + Vec2(kDialRadius + 20, 0);
  const Color color = bastion.other.returns_in ? hud.theme.quiet() : hud.color(bastion.other.player.def);

  canvas.haze(centre + Vec2(90, 0), {260, 100}, kShadow.faded(0.7F));
  const float width = canvas.text(beside - Vec2(0, 15), in_capitals(hud.content.rigs.name(bastion.other.player.def)),
                                  {.size = 24, .color = color, .tracking = 0.1F});
  if (bastion.other.frozen) {
    draw_swap_dial(canvas, hud, centre, color);
    draw_key(canvas, beside + Vec2(width + 14, -15), hud.key(Verb::swap), color);
  } else {
    canvas.arc(centre, kDialRadius, 0, 360, {color, 3});
    canvas.text(centre, "ALLY", {.size = 18, .color = color, .align = Align::centre});
  }
  draw_gauge(canvas, {beside + Vec2(0, 12), beside + Vec2(140, 22)}, other_rig_gauge(hud));
  canvas.text(beside + Vec2(152, 17), other_rig_status(bastion), {.size = 20, .color = hud.theme.quiet()});
}

void draw_held(Canvas& canvas, const Hud& hud) {
  if (hud.view.player.climbing || hud.view.bastion->returns_in) return;
  const PropView* prop = prop_in_hand(hud.view);
  const WeaponView* weapon = weapon_in_hand(hud);
  const bool gauged = weapon != nullptr && has_pool(hud.content.weapons[weapon->def]);
  const Vec2 foot(canvas.centre().x, safe_area(canvas.size()).high.y);
  const Rect card{foot - Vec2(170, gauged ? 66 : 42), foot + Vec2(170, 0)};
  const std::string name = in_capitals(prop != nullptr ? hud.content.props.name(prop->def)
                                                       : hud.content.weapons.name(hud.rig().first_weapon));

  draw_plate(canvas, card, weapon != nullptr ? hud.color(weapon->def) : hud.theme.quiet(), prop != nullptr);
  const bool alone = !gauged && prop != nullptr;
  canvas.text(alone ? card.centre() : card.low + Vec2(20, 20), name,
              {.size = 24, .color = hud.theme.text, .align = alone ? Align::centre : Align::left, .tracking = 0.08F});
  if (gauged) draw_heat(canvas, hud, *weapon, card);
  if (prop == nullptr)
    canvas.text({card.high.x - 14, card.low.y + 20}, "PUT AWAY", label_style(hud.theme.quiet(), Align::right));
  const std::vector<Offer> uses = uses_of(hud, prop);
  if (!hud.view.player.tracked && !uses.empty())
    draw_offers(canvas, hud, uses, {foot.x, card.low.y - 26}, hud.theme.quiet());
}

void draw_prompt(Canvas& canvas, const Hud& hud) {
  if (const auto words = reach_of(hud)) {
    draw_offers(canvas, hud, {{Verb::grab, *words}}, canvas.centre() + Vec2(0, 96), hud.theme.text);
  }
}

}  // namespace neonhold
