#include "screens/mods_page.hpp"

#include <ranges>

#include "content/content.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kLine = 34;

/// A path has no spaces to break at, so it breaks after a slash. Returns the height.
float draw_path(Canvas& canvas, Vec2 at, float width, const std::filesystem::path& path, const TextStyle& style) {
  std::vector<std::string> lines{""};
  for (const std::filesystem::path& part : path) {
    const std::string piece = (part / "").string();
    if (!lines.back().empty() && canvas.text_width(lines.back() + piece, style) > width) lines.emplace_back();
    lines.back() += piece;
  }
  for (const auto [index, line] : std::views::enumerate(lines)) {
    canvas.text(at + Vec2(0, kLine * static_cast<float>(index)), cut_to_fit(canvas, line, style, width), style);
  }
  return kLine * static_cast<float>(lines.size());
}

TextStyle plain(Color color) { return {.size = 24, .color = color, .bold = false}; }

void draw_details(Canvas& canvas, const Theme& theme, Rect panel, const Mod& mod) {
  const float width = panel.size().x - 72;
  Vec2 at = panel.low + Vec2(36, 44);
  at.y += draw_path(canvas, at, width, mod.folder, plain(theme.accent)) + 12;
  if (!mod.fault.empty()) draw_paragraph(canvas, at, width, mod.fault, plain(theme.danger.toward(kWhite, 0.4F)));
  for (const auto& [kind, names] : mod.holds) {
    if (at.y > panel.high.y - 20) break;
    const auto list = names | std::views::join_with(std::string_view(", ")) | std::ranges::to<std::string>();
    canvas.text(at, in_capitals(kind), label_style(theme.quiet()));
    canvas.text(at + Vec2(170, 0), cut_to_fit(canvas, list, plain(theme.text), width - 170), plain(theme.text));
    at.y += kLine;
  }
}

/// A mod itself, or something in it that can be played.
struct Entry {
  std::size_t mod = 0;
  std::string kind;
  std::string title;
  Press play;
};

class ModsPage final : public Page {
 public:
  ModsPage(Lobby lobby, ModShelf& shelf) : lobby_(lobby), shelf_(shelf) {}

  [[nodiscard]] std::string_view name() const override { return "mods"; }

  void build(Form& form) override {
    Rect room = form.frame("MODS");
    take_top(room, 12);
    Rect left = column_of(room, 0, 2, 48);
    Rect right = column_of(room, 1, 2, 48);
    add_advice(form, take_top(right, 210));
    if (!shelf_.installed().empty()) add_switch(form, take_top(left, kRowHeight));
    take_top(left, 12);
    const std::vector<Entry> all = entries();
    if (all.empty()) return form.text(left.low + Vec2(20, 20), "No mods are installed.", plain(form.theme().text));
    form.paint([&theme = form.theme(), right](Canvas& canvas) { draw_panel(canvas, right, theme.accent.faded(0.4F)); });
    form.list(left, all.size(), [&](std::size_t i, Rect row) {
      Widget& added = all[i].play ? add_offer(form, row, all[i]) : add_mod(form, row, shelf_.mods[all[i].mod]);
      added.aside = [&theme = form.theme(), right, &mod = shelf_.mods[all[i].mod]](Canvas& canvas) {
        draw_details(canvas, theme, right, mod);
      };
    });
  }

 private:
  void add_advice(Form& form, Rect rect) const {
    form.paint([&theme = form.theme(), rect, &folder = shelf_.folder](Canvas& canvas) {
      Vec2 at = rect.low + Vec2(0, 20);
      canvas.text(at, "To install a mod, drop its folder into", plain(theme.text));
      at.y += kLine + draw_path(canvas, at + Vec2(0, kLine), rect.size().x, folder, plain(theme.accent));
      draw_paragraph(canvas, at + Vec2(0, 12), rect.size().x, "To make one, run: neonhold new FOLDER",
                     plain(theme.text));
    });
  }

  void add_switch(Form& form, Rect rect) const {
    const bool any = std::ranges::any_of(shelf_.mods, [](const Mod& mod) { return mod.on && !mod.given; });
    const auto press = [this, any] {
      shelf_.touched.clear();
      shelf_.turn(shelf_.installed(), !any);
    };
    form.button(rect, any ? "TURN ALL OFF" : "TURN ALL ON", press).help =
        shelf_.ranked ? "Runs are ranked." : "Runs are unranked while a mod that changes the rules is on.";
  }

  Widget& add_mod(Form& form, Rect row, const Mod& mod) const {
    const Theme& theme = form.theme();
    const char* state = !mod.on ? "OFF" : !mod.fault.empty() ? "BROKEN" : mod.given ? "--content" : "ON";
    const Color color = !mod.on ? theme.quiet() : mod.loaded() ? theme.accent : theme.danger;
    const auto flip = [this, name = mod.name, on = mod.on] {
      shelf_.touched = name;
      shelf_.turn({name}, !on);
    };
    Widget& added = form.row(row, {{.text = mod.name, .room = 0.7F}, {state, 1, Align::right, color}},
                             mod.given ? Press() : Press(flip));
    added.preferred = mod.name == shelf_.touched;
    added.help = mod.given ? "Start the game without --content to leave it out." : "Turns it on or off.";
    return added;
  }

  static Widget& add_offer(Form& form, Rect row, const Entry& entry) {
    row.low.x += 40;
    Widget& added = form.row(
        row, {{.text = in_capitals(entry.title), .room = 0.7F}, {entry.kind, 1, Align::right, form.theme().quiet()}},
        entry.play);
    added.help = entry.kind == "ARENA" ? "Plays Swarm in it." : "Plays it.";
    return added;
  }

  [[nodiscard]] std::vector<Entry> entries() const {
    std::vector<Entry> all;
    for (std::size_t index = 0; index < shelf_.mods.size(); ++index) {
      all.push_back({index});
      for (const auto& [kind, names] : shelf_.mods[index].holds) {
        for (const std::string& name : names) {
          if (auto entry = offer(index, kind, name)) all.push_back(*std::move(entry));
        }
      }
    }
    return all;
  }

  [[nodiscard]] std::optional<Entry> offer(std::size_t mod, const std::string& kind, const std::string& name) const {
    const Content& content = lobby_.content;
    const auto start = [this](RunChoice choice) { return [this, choice] { lobby_.hooks.start(choice); }; };
    if (const auto mode = content.modes.find(name); mode && kind == "modes") {
      return Entry{mod, "MODE", content.modes[*mode].title, start({*mode})};
    }
    if (const auto round = content.rounds.find(name); round && kind == "rounds") {
      return Entry{mod, "ROUND", content.rounds[*round].name, start({content.modes.get("bastion"), round})};
    }
    if (const auto arena = content.arenas.find(name); arena && kind == "arenas") {
      return Entry{mod, "ARENA", name, [this, arena] { shelf_.visit(*arena); }};
    }
    return std::nullopt;
  }

  Lobby lobby_;
  ModShelf& shelf_;
};

}  // namespace

std::vector<std::string> ModShelf::installed() const {
  std::vector<std::string> names;
  for (const Mod& mod : mods) {
    if (!mod.given) names.push_back(mod.name);
  }
  return names;
}

std::unique_ptr<Page> mods_page(Lobby lobby, ModShelf& shelf) { return std::make_unique<ModsPage>(lobby, shelf); }

}  // namespace neonhold
