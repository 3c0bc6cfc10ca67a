#include "content/content.hpp"
#include "screens/lobby.hpp"
#include "ui/logo.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

class TitlePage final : public Page {
 public:
  explicit TitlePage(Lobby lobby) : lobby_(lobby), offers_tutorial_(lobby.settings.offer_tutorial) {}

  [[nodiscard]] std::string_view name() const override { return "title"; }
  bool handle(const MenuInput& input) override { return input.key == MenuKey::back || input.key == MenuKey::pause; }

  void build(Form& form) override {
    const float reach = std::min(form.size().y / 2 - 70, 400.0F);
    const Vec2 corner(safe_area(form.size()).low.x + 60, form.size().y / 2 - reach);
    const Vec2 menu(corner.x - 20, form.size().y / 2 + reach - 7 * kRowHeight);
    form.paint([&theme = form.theme(), corner, menu, age = form.age()](Canvas& canvas) {
      canvas.gradient({{}, {corner.x + 1150, canvas.size().y}}, kShadow.faded(0.9F), kShadow.faded(0));
      canvas.haze(corner + Vec2(500, 80), {800, 240}, kShadow.faded(0.65F));
      canvas.haze(menu + Vec2(240, 130), {560, 360}, kShadow.faded(0.65F));
      draw_logo(canvas, theme, corner, 132, age);
    });
    add_entries(form, menu);
  }

 private:
  void add_entries(Form& form, Vec2 menu) const {
    ButtonColumn column(form, menu);
    const auto entry = [&](std::string label, const char* about, Press press) {
      Widget& button = column.add(std::move(label), std::move(press));
      button.aside = [&look = form.look(), menu, about, row = button.rect](Canvas& canvas) {
        canvas.text(menu + Vec2(26, -40), about,
                    {.size = 30, .color = look.theme.accent.toward(kWhite, 0.4F), .tracking = 0.03F, .bold = false});
        const std::string key = look.key_name(MenuKey::accept);
        if (!key.empty()) draw_key(canvas, {row.high.x - 20, row.centre().y}, key, kWhite, Align::right);
      };
    };
    const ScreenHooks& hooks = lobby_.hooks;
    if (offers_tutorial_ && hooks.tutorial) {
      entry("LEARN TO PLAY", "New here? Every move, in a few minutes.",
            [this] { lobby_.hooks.tutorial(lobby_.content.modes.get("swarm")); });
    }
    entry("PLAY", "Outlast the swarm, or hold the crystal.", [this] { lobby_.pages.open(mode_page(lobby_)); });
    if (hooks.boards) entry("BOARDS", "The best runs.", [&hooks] { hooks.boards({}); });
    if (hooks.replays) entry("REPLAYS", "Watch your runs again, from any side.", hooks.replays);
    if (hooks.mods) entry("MODS", "More arenas, weapons, enemies and rounds.", hooks.mods);
    entry("SETTINGS", "Controls, picture, sound and accessibility.",
          [this] { lobby_.pages.open(settings_page(lobby_)); });
    entry("QUIT", "", hooks.quit);
  }

  Lobby lobby_;
  bool offers_tutorial_;
};

}  // namespace

std::unique_ptr<Page> title_page(Lobby lobby) { return std::make_unique<TitlePage>(lobby); }

}  // namespace neonhold
