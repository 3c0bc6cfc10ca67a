#include "render/studio.hpp"

#include <algorithm>
#include <numeric>

namespace neonhold::testing {

Shades Shades::over(const Shades& other) const {
  Shades extra = *this;
  std::ranges::transform(values, other.values, extra.values.begin(),
                         [](float a, float b) { return std::max(a - b, 0.0F); });
  return extra;
}

Shades Shades::crop(int left, int top, int across, int down) const {
  Shades part{across, down};
  for (int y = top; y < top + down; ++y) {
    for (int x = left; x < left + across; ++x) part.values.push_back(at(x, y));
  }
  return part;
}

float Shades::sum() const { return std::reduce(values.begin(), values.end()); }
float Shades::peak() const { return std::ranges::max(values); }

int Shades::count_above(float threshold) const {
  return static_cast<int>(std::ranges::count_if(values, [&](float value) { return value > threshold; }));
}

Vec2 Shades::centre(float threshold) const {
  Vec3 total;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) total += Vec3(Vec2(x, y) + 0.5F, 1) * std::max(at(x, y) - threshold, 0.0F);
  }
  return Vec2(total) / total.z;
}

Camera camera_at(Vec3 from, Vec3 toward, float field_of_view) {
  return screen_camera(looking_at(from, toward), field_of_view, static_cast<float>(kSize.width) / kSize.height);
}

Studio::Studio() {
  view.tick = 120;
  view.player.eye = kEye;
  view.player.weapon = content.weapons.get("pistol");
}

Renderer& Studio::renderer() { return renderer_ ? *renderer_ : renderer_.emplace(device, content, layout); }

Picture Studio::picture(const RenderOptions& options) {
  renderer().set_options(options);
  renderer().observe(view);
  view.events.clear();
  gpu::Image image(device, target);
  device.run([&](gpu::Commands& commands) {
    renderer().draw(commands, view, request, image);
    draw_calls = commands.draw_calls();
  });
  return read_picture(device, image);
}

Shades Studio::shoot(const RenderOptions& options) {
  const auto [size, pixels] = picture(options);
  Shades shades{static_cast<int>(size.width), static_cast<int>(size.height)};
  for (std::size_t i = 0; i < pixels.size(); i += 4) {
    shades.values.push_back(static_cast<float>(std::max({pixels[i], pixels[i + 1], pixels[i + 2]})) / 255);
  }
  return shades;
}

Shades Studio::actors(const RenderOptions& options) {
  const Shades with = shoot(options);
  View kept = std::exchange(view, View{.tick = view.tick, .player = view.player});
  renderer().reset();
  const Shades without = shoot(options);
  view = std::move(kept);
  return with.over(without);
}

EnemyView& Studio::add_enemy(std::string_view kind, Vec3 at) {
  const auto id = static_cast<EntityId>(view.enemies.size() + 2);
  return view.enemies.emplace_back(EnemyView{.id = id, .def = content.enemies.get(kind), .position = at});
}

void Studio::add_event(Event event) {
  event.tick = view.tick;
  view.events.push_back(event);
}

}  // namespace neonhold::testing
