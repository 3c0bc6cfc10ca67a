#include "screens/page.hpp"

#include <ranges>

#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kNoticesShown = 3;
constexpr float kDoubleClick = 0.3F;  // s in which a click's twin cannot land on the page that the click opened.

/// Time to read it.
float lifetime(const std::string& notice) { return std::min(12.0F, 3 + notice.size() / 18.0F); }

}  // namespace

void Pages::open(std::unique_ptr<Page> page) {
  if (!open_.empty()) open_.back().state->dragging = false;
  open_.push_back({std::move(page), std::make_unique<FormState>()});
}

void Pages::close(const Page* page) {
  const auto found =
      std::ranges::find(open_, page != nullptr ? page : top(), [](const Open& o) { return o.page.get(); });
  if (found == open_.end()) return;
  closed_.push_back(std::move(*found));
  open_.erase(found);
}

void Pages::close_all() {
  while (!open_.empty()) close();
}

void Pages::notice(std::string text) {
  if (!std::ranges::contains(notices_, text, &Notice::text)) notices_.push_back({std::move(text)});
}

std::vector<std::string> Pages::notices() const {
  return notices_ | std::views::transform(&Notice::text) | std::ranges::to<std::vector>();
}

void Pages::advance(float seconds) {
  closed_.clear();
  since_click_ += seconds;
  if (since_click_ > kDoubleClick) last_click_.reset();
  for (Notice& notice : notices_ | std::views::take(kNoticesShown)) notice.age += seconds;
  std::erase_if(notices_, [](const Notice& notice) { return notice.age > lifetime(notice.text); });
  if (open_.empty()) return;
  open_.back().state->age += seconds;
  top()->advance(seconds);
}

bool Pages::handle(const MenuInput& input, const FormLook& look) {
  Page* page = top();
  const bool twin = input.key == MenuKey::click && last_click_ && glm::distance(*last_click_, input.pointer) < 0.005F;
  if (page == nullptr || twin) return false;
  if (page->handle(input)) return page != top();
  Form form(look, *open_.back().state);
  page->build(form);
  const Form::Answer answer = form.handle(input);
  if (answer == Form::Answer::back) close(page);
  if (input.key == MenuKey::click && page != top()) {
    last_click_ = input.pointer;
    since_click_ = 0;
  }
  return answer >= Form::Answer::worked;
}

void Pages::draw(Canvas& canvas, const FormLook& look) {
  if (Page* page = top()) {
    Form form(look, *open_.back().state);
    page->build(form);
    form.draw(canvas);
  }
  draw_notices(canvas, look.theme);
  if (!alert_.empty()) draw_alert(canvas, look.theme);
}

void Pages::draw_alert(Canvas& canvas, const Theme& theme) const {
  const bool beside = top() != nullptr && !top()->holds_game();  // The director's windows hide the middle.
  const float width = beside ? 560 : 1000;
  const auto write = [&](Vec2 corner, float alpha) {
    return draw_paragraph(canvas, corner + Vec2(28, 32), width - 56, alert_,
                          {.size = 26, .color = kWhite.faded(alpha), .bold = false});
  };
  const float height = write({}, 0) + 30;
  const Vec2 corner(beside ? 40 : canvas.centre().x - width / 2, canvas.size().y - 260 - height);
  draw_panel(canvas, {corner, corner + Vec2(width, height)}, theme.danger, 0.95F);
  write(corner, 1);
}

void Pages::draw_notices(Canvas& canvas, const Theme& theme) const {
  constexpr float kWidth = 560;
  Vec2 corner(safe_area(canvas.size()).high.x - kWidth, open_.empty() ? 170 : 24);
  for (const Notice& notice : notices_ | std::views::take(kNoticesShown)) {
    const float shown = ease(notice.age, -0.1F, 0.15F) * ease(lifetime(notice.text) - notice.age, 0, 0.4F);
    const auto write = [&](float alpha) {
      return draw_paragraph(canvas, corner + Vec2(28, 30), kWidth - 56, notice.text,
                            {.size = 24, .color = theme.text.faded(alpha), .bold = false});
    };
    const float height = write(0) + 30;
    draw_panel(canvas, {corner, corner + Vec2(kWidth, height)}, theme.highlight.faded(0.7F * shown), 0.95F * shown);
    write(shown);
    corner.y += height + 12;
  }
}

}  // namespace neonhold
