#include "app/vr_panels.hpp"

#include <glm/gtc/quaternion.hpp>

#include "ui/hud/wrist.hpp"

namespace neonhold {
namespace {

using xr::Sprite;

constexpr Vec2 kMenuSize = Vec2(16, 9) * 0.165F;  // m
constexpr float kNoticeWidth = 1.8F;              // m
constexpr float kWristWidth = 0.15F;
constexpr float kReadoutWidth = 0.07F;
constexpr float kMarkSize = 0.035F;  // m, for each metre of its distance.
constexpr float kBeamWidth = 0.006F;
constexpr float kBeamLength = 0.5F;  // m, while it misses the menu.
constexpr float kSpotSize = 0.045F;

// The gauges share one picture. These are their places in it, in the units of its canvas.
constexpr Vec2 kSheet{1920, 1080};
constexpr Rect kNoticeArea{{0, 0}, {1920, 1920 / kNoticeShape}};
constexpr Rect kWristArea{{0, 620}, {660, 620 + 660 / kWristShape}};
constexpr std::array kReadoutAreas{Rect{{700, 620}, {1060, 620 + 360 / kReadoutShape}},
                                   Rect{{1100, 620}, {1460, 620 + 360 / kReadoutShape}}};

/// A little finer than the eyes can show.
gpu::Size sheet_size(float focal) {
  const auto unit = static_cast<std::uint32_t>(std::clamp(focal * 1.7F / 16, 20.0F, 160.0F));
  return {16 * unit, 9 * unit};
}

/// Its +Z is toward `eye`, and its +Y as near to `up` as that allows.
Pose facing(Vec3 at, Vec3 eye, Vec3 up) {
  const Vec3 out = unit_or(eye - at, -kForward);
  const Vec3 right = unit_or(glm::cross(up, out), kRight);
  return {at, glm::quat_cast(glm::mat3(right, glm::cross(out, right), out))};
}

Sprite cut_from(gpu::Image& sheet, Rect area, const Pose& pose, float width) {
  return {.panel = {pose, area.size() * (width / area.size().x)},
          .picture = &sheet,
          .low = area.low / kSheet,
          .high = area.high / kSheet};
}

/// A page is made to fill a screen, and in the world it needs an edge.
void draw_rim(Canvas& canvas, Color color) {
  const Vec2 low(2);
  const Vec2 high = canvas.size() - low;
  canvas.stroke(std::array{low, Vec2(high.x, low.y), high, Vec2(low.x, high.y)}, {color.faded(0.7F), 4, 14, true});
}

float inward(std::size_t hand) { return hand == xr::kLeftHand ? 1 : -1; }

/// Like a watch: on the back of the wrist, and lit as that turns to the eyes.
Sprite wrist_sprite(gpu::Image& sheet, std::size_t hand, const Pose& pose, Vec3 eye) {
  const Pose face =
      pose * Pose{{-0.05F * inward(hand), -0.01F, 0.16F}, rotation_from_turn({0, -90 * inward(hand), 180})};
  Sprite sprite = cut_from(sheet, kWristArea, face, kWristWidth);
  sprite.alpha = glm::smoothstep(0.3F, 0.6F, glm::dot(face.forward(), unit_or(face.position - eye, kUp)));
  return sprite;
}

/// Null if it holds none, or only steadies the one in the other hand.
const WeaponView* weapon_in(const View& view, std::size_t hand) {
  const Holder holder{view.player.id, hand == xr::kLeftHand ? Holder::Kind::left : Holder::Kind::right};
  for (const WeaponView& weapon : view.player.weapons) {
    const auto first = std::ranges::find(view.grabs, weapon.prop, &GrabView::id);
    if (first != view.grabs.end() && first->by == holder) return &weapon;
  }
  return nullptr;
}

void add_marks(const Hud& hud, const Viewpoint& from, std::vector<Sprite>& sprites) {
  const auto mark = [&](Vec3 at, Color color) {
    const float size = kMarkSize * glm::distance(at, from.eye.position);
    sprites.push_back(
        {Sprite::Shape::diamond, {facing(at, from.eye.position, kUp), Vec2(size)}, color.rgb, color.alpha});
  };
  if (hud.guidance && hud.guidance->marker)
    mark(*hud.guidance->marker, hud.theme.highlight.faded(hud.guidance->opacity));
  if (!hud.view.enemies_marked) return;
  for (const EnemyView& enemy : hud.view.enemies)
    mark(enemy.position - enemy.velocity * from.lag, hud.color(enemy.def));
}

}  // namespace

xr::Panel VrPanels::menu() const { return {menu_.pose(), kMenuSize}; }

std::optional<std::size_t> VrPanels::work(Shell& shell, const xr::Sample& sample, const Pose& head) {
  const bool menu_up = !shell.playing();
  if (!std::exchange(menu_was_up_, menu_up && sample.head && sample.focused) && menu_up) menu_.recall();
  if (sample.recentred) {
    menu_.recall();
    notice_.recall();
  }
  menu_.follow(head, static_cast<float>(sample.seconds));
  notice_.follow(head, static_cast<float>(sample.seconds));

  const xr::Panel panel = menu();
  const std::string focused = shell.pages().focused();
  for (const MenuInput& input : pointer_.read(sample, menu_up ? &panel : nullptr, shell.settings().vr.left_handed)) {
    shell.handle(input, kSheet);
  }
  if (!menu_up && !shell.playing()) menu_.recall();
  return pointer_.spot() && shell.pages().focused() != focused ? std::optional(pointer_.hand()) : std::nullopt;
}

std::vector<Sprite> VrPanels::paint(gpu::Commands& commands, Shell& shell, const xr::Steering& steering,
                                    const Scene& scene) {
  std::vector<Sprite> sprites;
  if (scene.from.hud && shell.footage() == nullptr) add_gauges(commands, shell, scene, sprites);
  if (shell.playing() && shell.pages().notices().empty()) return sprites;
  const auto painting = [&](Canvas& canvas) {
    shell.draw_menus(canvas);
    if (!shell.playing() && !shell.watching()) draw_rim(canvas, shell.theatre().theme().accent);
  };
  gpu::Image& sheet = shell.stage().overlay().draw(commands, sheet_size(scene.focal), painting, Sheet::menu);
  sprites.push_back(cut_from(sheet, {{}, kSheet}, scene.room * menu_.pose(), kMenuSize.x));
  const xr::Controller& controller = steering.controller(pointer_.hand());
  if (!shell.playing() && controller.tracked) add_pointer(controller, scene, shell.theatre().theme().accent, sprites);
  return sprites;
}

void VrPanels::add_gauges(gpu::Commands& commands, Shell& shell, const Scene& scene,
                          std::vector<Sprite>& sprites) const {
  const Hud hud = shell.hud(scene.from);
  const std::array held{weapon_in(hud.view, xr::kLeftHand), weapon_in(hud.view, xr::kRightHand)};
  const auto paint = [&](Canvas& canvas) {
    draw_notice(canvas, hud, kNoticeArea);
    draw_wrist(canvas, hud, kWristArea);
    for (const std::size_t hand : xr::kHands) {
      if (held[hand] != nullptr) draw_readout(canvas, hud, *held[hand], kReadoutAreas[hand]);
    }
  };
  gpu::Image& sheet = shell.stage().overlay().draw(commands, sheet_size(scene.focal), paint, Sheet::gauges);
  add_marks(hud, scene.from, sprites);
  sprites.push_back(cut_from(sheet, kNoticeArea, scene.room * notice_.pose(), kNoticeWidth));
  const Vec3 eye = scene.from.eye.position;
  for (const std::size_t hand : xr::kHands) {
    const std::optional<Pose>& pose = scene.hands[hand];
    if (!pose) continue;
    if (hand == xr::off_hand(shell.settings().vr.left_handed)) sprites.push_back(wrist_sprite(sheet, hand, *pose, eye));
    if (held[hand] == nullptr) continue;
    const Pose beside = facing(*pose * Vec3(0.075F * inward(hand), 0.05F, 0), eye, kUp);
    sprites.push_back(cut_from(sheet, kReadoutAreas[hand], beside, kReadoutWidth));
  }
}

void VrPanels::add_pointer(const xr::Controller& controller, const Scene& scene, Color color,
                           std::vector<Sprite>& sprites) const {
  const std::optional<Vec2> spot = pointer_.spot();
  const Vec3 from = scene.room * controller.pointer.position;
  const Vec3 to = scene.room * (spot ? menu().point(*spot) : controller.pointer * (kForward * kBeamLength));
  const Vec3 middle = (from + to) / 2.0F;
  const Vec3 along = unit_or(from - to, kUp);
  const Vec3 to_eye = scene.from.eye.position - middle;
  const Pose beam = facing(middle, middle + to_eye - along * glm::dot(to_eye, along), along);
  sprites.push_back({Sprite::Shape::beam, {beam, {kBeamWidth, glm::distance(from, to)}}, color.rgb});
  if (spot) sprites.push_back({Sprite::Shape::spot, {{to, (scene.room * menu_.pose()).rotation}, Vec2(kSpotSize)}});
}

}  // namespace neonhold
