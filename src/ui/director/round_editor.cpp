#include "ui/director/round_editor.hpp"

#include <imgui.h>

#include <format>

#include "ui/hud/hud.hpp"

namespace neonhold {
namespace {

constexpr const char* kDraggedWave = "wave";
constexpr double kLongest = 3600;  // s
constexpr std::size_t kMostWaves = 1000;
constexpr int kMostCount = 1000;

/// An empty name shows as `none`.
void choose_name(const char* label, std::string& chosen, std::span<const std::string> names, const char* none = "") {
  if (!ImGui::BeginCombo(label, chosen.empty() ? none : chosen.c_str(), ImGuiComboFlags_HeightLargest)) return;
  if (*none != 0 && ImGui::Selectable(none, chosen.empty())) chosen.clear();
  for (const std::string& name : names) {
    if (ImGui::Selectable(name.c_str(), name == chosen)) chosen = name;
  }
  ImGui::EndCombo();
}

/// Dragged sideways, or stepped by the buttons beside it.
void edit_number(const char* label, double& value, double low, double high, double step, const char* format) {
  const ImVec2 square(ImGui::GetFrameHeight(), ImGui::GetFrameHeight());
  const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
  ImGui::PushID(label);
  ImGui::SetNextItemWidth(ImGui::CalcItemWidth() - 2 * (square.x + gap));
  ImGui::DragScalar("##value", ImGuiDataType_Double, &value, static_cast<float>(step) / 10, &low, &high, format,
                    ImGuiSliderFlags_NoInput | ImGuiSliderFlags_AlwaysClamp);
  for (const int way : {-1, 1}) {
    ImGui::SameLine(0, gap);
    if (ImGui::Button(way < 0 ? "-" : "+", square)) {
      value = std::clamp(std::round((value + way * step) * 1000) / 1000, low, high);
    }
  }
  ImGui::SameLine(0, gap);
  ImGui::TextUnformatted(label);
  ImGui::PopID();
}

void edit_arrival(WaveDraft& wave, const Hud& hud) {
  const Content& content = hud.content;
  choose_name("Enemy", wave.enemy, content.enemies.names());
  const auto enemy = content.enemies.find(wave.enemy);
  const bool varies = !enemy || content.enemies[*enemy].foe;
  if (!varies) wave.variant.clear();
  ImGui::BeginDisabled(!varies);
  choose_name("Variant", wave.variant, content.variants.names(), "plain");
  ImGui::EndDisabled();
  std::vector<std::string> gates;
  for (const Marker& gate : content.arenas[hud.arena].stronghold->gates) gates.push_back(gate.name);
  choose_name("Gate", wave.gate, gates);
  double count = wave.count;
  edit_number("Count", count, 1, kMostCount, 1, "%.0f");
  wave.count = static_cast<int>(count);
}

void edit_timing(WaveDraft& wave) {
  edit_number("Delay", wave.delay, 0, kLongest, 0.5, "%.1f s");
  edit_number("Interval", wave.interval, 0, kLongest, 0.5, "%.1f s");
  edit_number("Duration", wave.duration, 0, kLongest, 0.5, "%.1f s");
  int music = wave.music.value_or(-1) + 1;
  constexpr std::array kLevels{"as before", "0", "1", "2", "3"};
  if (ImGui::Combo("Music", &music, kLevels.data(), kLevels.size())) {
    wave.music = music > 0 ? std::optional(music - 1) : std::nullopt;
  }
  ImGui::Checkbox("Wait for kills", &wave.wait_for_kills);
  ImGui::SameLine();
  ImGui::Checkbox("Overlap the next", &wave.overlap);
}

std::string summary(const WaveDraft& wave) {
  return std::format("{} x {}{}{}, {}{}{}", wave.count, wave.variant, wave.variant.empty() ? "" : " ", wave.enemy,
                     wave.gate, wave.wait_for_kills ? ", until dead" : "", wave.overlap ? ", with the next" : "");
}

/// The wave that has just been dropped on the last widget.
std::optional<std::size_t> dropped_wave() {
  if (!ImGui::BeginDragDropTarget()) return std::nullopt;
  const ImGuiPayload* load = ImGui::AcceptDragDropPayload(kDraggedWave);
  const auto index = load != nullptr ? std::optional(*static_cast<const std::size_t*>(load->Data)) : std::nullopt;
  ImGui::EndDragDropTarget();
  return index;
}

}  // namespace

void RoundEditor::draw(const Hud& hud) {
  draw_buttons();
  std::vector<WaveDraft>& waves = draft->waves;
  chosen_ = std::min(chosen_, waves.size() - 1);
  ImGui::SeparatorText(std::format("Wave {} of {}", chosen_ + 1, draft->waves.size()).c_str());
  edit_arrival(waves[chosen_], hud);
  edit_timing(waves[chosen_]);
  ImGui::SeparatorText("Drag a wave to move it");
  const std::string foot = status.empty() ? draft->file.string() : status;
  const float width = ImGui::GetContentRegionAvail().x;
  const float foot_height =
      ImGui::CalcTextSize(foot.c_str(), nullptr, false, width).y + ImGui::GetStyle().ItemSpacing.y;
  if (ImGui::BeginChild("waves", {0, -foot_height})) draw_list();
  ImGui::EndChild();
  ImGui::TextUnformatted(foot.c_str());
}

void RoundEditor::draw_buttons() {
  std::vector<WaveDraft>& waves = draft->waves;
  const auto button = [](const char* label, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(label);
    ImGui::EndDisabled();
    ImGui::SameLine();
    return pressed;
  };
  const auto chosen = static_cast<std::ptrdiff_t>(std::min(chosen_, waves.size() - 1));
  if (button("Add", waves.size() < kMostWaves)) {
    waves.insert(waves.begin() + chosen + 1, waves[chosen])->origin.reset();
    chosen_ = chosen + 1;
  }
  if (button("Remove", waves.size() > 1)) waves.erase(waves.begin() + chosen);
  if (button("Save", draft->changed())) wish = Wish::save;
  if (button("Revert", draft->changed())) {
    waves = draft->saved;
    wish = Wish::open;
  }
  if (ImGui::Button("Close")) shown = false;
}

void RoundEditor::draw_list() {
  std::vector<WaveDraft>& waves = draft->waves;
  for (std::size_t i = 0; i < waves.size(); ++i) {
    if (ImGui::Selectable(std::format("{}.  {}###{}", i + 1, summary(waves[i]), i).c_str(), i == chosen_)) chosen_ = i;
    if (ImGui::BeginDragDropSource()) {
      ImGui::SetDragDropPayload(kDraggedWave, &i, sizeof i);
      ImGui::TextUnformatted(summary(waves[i]).c_str());
      ImGui::EndDragDropSource();
    }
    if (const auto from = dropped_wave(); from && *from < waves.size()) {
      const WaveDraft moved = waves[*from];
      waves.erase(waves.begin() + static_cast<std::ptrdiff_t>(*from));
      waves.insert(waves.begin() + static_cast<std::ptrdiff_t>(i), moved);
      chosen_ = i;
    }
  }
}

}  // namespace neonhold
