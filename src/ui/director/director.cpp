#include "ui/director/director.hpp"

#include <imgui.h>

#include <format>
#include <utility>

#include "core/sunflower.hpp"

namespace neonhold {
namespace {

constexpr float kWidth = 440;  // In the canvas's units.
constexpr float kLabelWidth = 90;
constexpr float kMargin = 16;
constexpr int kMostAtOnce = 50;
constexpr float kSkyRange = 20;  // m at which a thing appears when the player looks at nothing.

ImVec4 to_imgui(Color color) { return {color.rgb.x, color.rgb.y, color.rgb.z, color.alpha}; }

ImGuiStyle style_of(const Theme& theme, float scale) {
  ImGuiStyle style;
  style.WindowPadding = {14, 12};
  style.FramePadding = {10, 5};
  style.ItemSpacing = {8, 7};
  style.ScaleAllSizes(scale);
  style.WindowBorderSize = style.SeparatorTextBorderSize = 1;
  const auto tint = [&](float share, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = to_imgui(kShadow.toward(theme.accent, share));
  };
  tint(0.13F, {ImGuiCol_FrameBg, ImGuiCol_CheckboxSelectedBg, ImGuiCol_TableHeaderBg});
  tint(0.06F, {ImGuiCol_PopupBg, ImGuiCol_TableRowBgAlt});
  tint(0.24F, {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
  tint(0.4F,
       {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_FrameBgActive, ImGuiCol_Border, ImGuiCol_Separator});
  tint(0.55F, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  tint(1, {ImGuiCol_CheckMark});
  style.Colors[ImGuiCol_WindowBg] = to_imgui(kShadow);
  style.Colors[ImGuiCol_Text] = to_imgui(theme.text);
  return style;
}

void say(const std::string& text) { ImGui::TextUnformatted(text.c_str()); }

/// The next widget stays on this line.
bool button_in_row(const char* label) {
  const bool pressed = ImGui::Button(label);
  ImGui::SameLine();
  return pressed;
}

void choose(const char* label, int& chosen, const std::vector<std::string>& names) {
  chosen = std::min(chosen, static_cast<int>(names.size()) - 1);
  if (!ImGui::BeginCombo(label, names[chosen].c_str(), ImGuiComboFlags_HeightLargest)) return;
  for (int i = 0; i < std::ssize(names); ++i) {
    ImGui::PushID(i);
    if (ImGui::Selectable(names[i].c_str(), i == chosen)) chosen = i;
    ImGui::PopID();
  }
  ImGui::EndCombo();
}

template <class Names>
std::vector<std::string> after(const std::string& first, Names&& rest) {
  std::vector<std::string> names{first};
  names.append_range(std::forward<Names>(rest));
  return names;
}

std::span<const Marker> gates_of(const Hud& hud) {
  const auto& stronghold = hud.content.arenas[hud.arena].stronghold;
  return stronghold ? std::span(stronghold->gates) : std::span<const Marker>();
}

/// Those that this arena has the gates for.
std::vector<RoundId> playable_rounds(const Hud& hud) {
  std::vector<RoundId> rounds = rounds_in_order(hud.content);
  const auto has_gate = [&](const WaveDef& wave) {
    return find_name(gates_of(hud) | std::views::transform(&Marker::name) | std::ranges::to<std::vector>(), wave.gate)
        .has_value();
  };
  std::erase_if(rounds, [&](RoundId round) { return !std::ranges::all_of(hud.content.rounds[round].waves, has_gate); });
  return rounds;
}

std::string wave_line(const Hud& hud, const WaveView& wave) {
  const std::string variant = wave.variant ? hud.content.variants.name(*wave.variant) + " " : "";
  const std::string timer = !wave.next_in
                                ? "waits for kills"
                                : std::format("{} in {:.1f} s", wave.to_spawn > 0 ? "next" : "ends", *wave.next_in);
  return std::format("{}: {}{}, {}. {} to come, {} alive, {}", wave.number, variant,
                     hud.content.enemies.name(wave.enemy), gates_of(hud)[wave.gate].name, wave.to_spawn, wave.alive,
                     timer);
}

void describe_waves(const Hud& hud, const DebugView& debug) {
  const View& view = hud.view;
  if (view.bastion && view.bastion->running) {
    say(std::format("Wave {} of {}, {:.1f} s into the round", view.wave, view.bastion->wave_count,
                    to_seconds(view.stats.ticks_alive)));
    for (const WaveView& wave : view.bastion->waves) say(wave_line(hud, wave));
  } else if (view.next_wave_in) {
    say(std::format("Wave {} in {:.1f} s", view.wave + 1, *view.next_wave_in));
  } else if (!view.bastion && view.wave > 0) {
    say(std::format("Wave {} for {:.1f} s, at {:.2f} times its speed", view.wave, debug.wave_seconds, debug.haste));
    say(std::format("{} to come, {} alive", debug.to_spawn, view.enemies_left - debug.to_spawn));
  } else {
    say("No wave is running");
  }
}

void list_enemies(const Hud& hud, const DebugView& debug) {
  ImGui::SeparatorText(
      std::format("Enemies: the nearest {} of {}", debug.enemies.size(), hud.view.enemies.size()).c_str());
  const float height = std::max(ImGui::GetContentRegionAvail().y, 4 * ImGui::GetFrameHeight());
  if (!ImGui::BeginTable("enemies", 5, ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg, {0, height})) return;
  for (const char* heading : {"Kind", "State", "Health", "Away", "Sight"}) ImGui::TableSetupColumn(heading);
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableHeadersRow();
  for (const DebugEnemy& enemy : debug.enemies) {
    for (const std::string& cell : {hud.content.enemies.name(enemy.view.def), std::string(name_of(enemy.view.state)),
                                    std::format("{:.0f}", enemy.view.health), std::format("{:.1f} m", enemy.distance),
                                    std::string(enemy.sees ? "sees you" : "")}) {
      ImGui::TableNextColumn();
      say(cell);
    }
  }
  ImGui::EndTable();
}

/// How wide it is, and how far above the ground its centre goes.
Vec2 room_for(const SpawnOrder& order, const Content& content) {
  if (!order.enemy) return {0.7F, 1};
  const EnemyDef& def = content.enemies[*order.enemy];
  return {def.radius + 0.3F, def.foe ? def.foe->ride() : def.fly ? 2.5F : def.radius};
}

}  // namespace

void Director::draw(const Hud& hud, const DebugView& debug) {
  feed_input();
  const ImVec2 pixels = ImGui::GetIO().DisplaySize;
  const float scale = std::max(0.7F, pixels.y / canvas_size({pixels.x, pixels.y}).y);
  const ImGuiStyle usual = std::exchange(ImGui::GetStyle(), style_of(hud.theme, scale));
  ImGui::PushFont(nullptr, std::round(20 * scale));
  ImGui::SetNextWindowPos({pixels.x - kMargin * scale, kMargin * scale}, ImGuiCond_Always, {1, 0});
  ImGui::SetNextWindowSize({kWidth * scale, directions.unlocked ? pixels.y - 2 * kMargin * scale : 0});
  ImGui::Begin("Director", nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse);
  ImGui::PushItemWidth(-kLabelWidth * scale);
  ImGui::PushTextWrapPos();
  if (directions.unlocked) {
    draw_time();
    draw_spawning(hud, debug);
    draw_layers();
    draw_waves(hud, debug);  // These two grow and shrink, so they come last and move no button.
    list_enemies(hud, debug);
  } else {
    draw_lock();
  }
  ImGui::PopTextWrapPos();
  ImGui::PopItemWidth();
  ImGui::End();
  if (editor.shown && hud.view.bastion) draw_editor(hud, scale);
  ImGui::PopFont();
  ImGui::GetStyle() = usual;
}

void Director::draw_editor(const Hud& hud, float scale) {
  const ImVec2 pixels = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({pixels.x - (2 * kMargin + kWidth) * scale, kMargin * scale}, ImGuiCond_Always, {1, 0});
  ImGui::SetNextWindowSize({kWidth * scale, pixels.y - 2 * kMargin * scale});
  const std::string title = editor.draft->file.filename().string() + (editor.draft->changed() ? " (not saved)" : "");
  ImGui::Begin((title + "###Round").c_str(), nullptr,
               ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse);
  ImGui::PushItemWidth(-kLabelWidth * scale);
  ImGui::PushTextWrapPos();
  editor.draw(hud);
  ImGui::PopTextWrapPos();
  ImGui::PopItemWidth();
  ImGui::End();
}

void Director::feed_input() {
  ImGuiIO& io = ImGui::GetIO();
  for (const Input& input : std::exchange(input_, {})) {
    if (input.pointer) io.AddMousePosEvent(input.pointer->x * io.DisplaySize.x, input.pointer->y * io.DisplaySize.y);
    if (input.down) io.AddMouseButtonEvent(ImGuiMouseButton_Left, *input.down);
    io.AddMouseWheelEvent(0, input.rows);
  }
}

void Director::draw_lock() {
  say("The director can pause the game, spawn anything and show what is hidden. A run that it touches goes on no "
      "board.");
  if (ImGui::Button("Direct this run")) directions.unlocked = true;
  say("F1 closes this, and the run stays ranked.");
}

void Director::draw_waves(const Hud& hud, const DebugView& debug) {
  using Kind = Order::Kind;
  ImGui::SeparatorText("Waves");
  std::optional<RoundId> round;
  if (hud.view.bastion) {
    const std::vector<RoundId> rounds = playable_rounds(hud);
    choose(
        "Round", round_,
        after("This run's", rounds | std::views::transform([&](RoundId id) { return hud.content.rounds[id].name; })));
    if (round_ > 0) round = rounds[round_ - 1];
  }
  if (button_in_row("Start")) directions.orders.push_back({.kind = Kind::start_round, .round = round});
  if (button_in_row("Stop")) directions.orders.push_back({Kind::stop_round});
  if (hud.view.bastion && button_in_row("Edit")) editor.wish = RoundEditor::Wish::open;
  if (ImGui::Button("Skip wave")) directions.orders.push_back({Kind::skip_wave});
  describe_waves(hud, debug);
}

void Director::draw_time() {
  ImGui::SeparatorText("Time");
  ImGui::Checkbox("Pause", &directions.paused);
  ImGui::SameLine();
  if (button_in_row("Step")) {
    directions.paused = true;
    ++directions.steps;
  }
  ImGui::SliderFloat("Speed", &directions.speed, 0.05F, 1, "%.2f",
                     ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_NoInput);
}

void Director::draw_spawning(const Hud& hud, const DebugView& debug) {
  const Content& content = hud.content;
  ImGui::SeparatorText("Spawn");
  std::vector<std::string> kinds(std::from_range, content.enemies.names());
  kinds.append_range(content.props.names());
  if (first_gunner(content)) kinds.emplace_back("enemy_shot");
  choose("Kind", spawning_.kind, kinds);
  const auto enemy = content.enemies.find(kinds[spawning_.kind]);
  ImGui::BeginDisabled(!enemy || !content.enemies[*enemy].foe);
  choose("Variant", spawning_.variant, after("plain", content.variants.names()));
  ImGui::EndDisabled();
  choose("Place", spawning_.place, after("where I look", gates_of(hud) | std::views::transform([](const Marker& gate) {
                                                           return gate.name + " gate";
                                                         })));
  ImGui::SliderInt("Count", &spawning_.count, 1, kMostAtOnce, "%d", ImGuiSliderFlags_NoInput);
  if (button_in_row("Spawn")) spawn(hud, debug);
  if (button_in_row("Clear")) directions.orders.push_back({Order::Kind::clear});
  if (hud.rig().emp.charges > 0 && button_in_row("Charge EMP")) directions.orders.push_back({Order::Kind::charge_emp});
  ImGui::Checkbox("Idle", &spawning_.idle);
}

void Director::spawn(const Hud& hud, const DebugView& debug) {
  const Content& content = hud.content;
  const auto index = static_cast<std::size_t>(spawning_.kind);
  SpawnOrder order{.idle = spawning_.idle};
  if (index < content.enemies.size()) {
    order.enemy = content.enemies.ids()[index];
    if (spawning_.variant > 0 && content.enemies[*order.enemy].foe)
      order.variant = content.variants.ids()[spawning_.variant - 1];
  } else if (index - content.enemies.size() < content.props.size()) {
    order.prop = content.props.ids()[index - content.enemies.size()];
  }
  const Vec2 room = room_for(order, content);
  const float spread = 1.4F * room.x * std::sqrt(static_cast<float>(spawning_.count));
  const Pose& eye = hud.sight.eye;
  const Vec3 looked_at = debug.aim ? *debug.aim + level(debug.aim_normal) * spread : eye * (kForward * kSkyRange);
  const Vec3 centre = (spawning_.place > 0 ? gates_of(hud)[spawning_.place - 1].at : looked_at) + kUp * room.y;
  for (int i = 0; i < spawning_.count; ++i) {
    order.pose.position = centre + sunflower(i, spawning_.count) * spread;
    order.pose.rotation = rotation_from_turn(turn_toward(unit_or(level(eye.position - order.pose.position), kForward)));
    directions.orders.push_back({.spawn = order});
  }
}

void Director::draw_layers() {
  DebugLayers& layers = directions.layers;
  ImGui::SeparatorText("Draw in the world");
  ImGui::Checkbox("States and sight", &layers.enemies);
  ImGui::SameLine();
  ImGui::Checkbox("Tracked poses", &layers.poses);
  ImGui::Checkbox("Collision", &layers.collision);
  ImGui::SameLine();
  ImGui::Checkbox("Navmesh", &layers.navmesh);
  ImGui::SameLine();
  ImGui::Checkbox("Joints", &layers.joints);
}

}  // namespace neonhold
