#include "screens/setting_items.hpp"

#include <format>

#include "ui/widgets.hpp"

namespace neonhold {
namespace {

MenuItem quality_item(Quality& quality) {
  const auto step = [&quality](int direction) {
    const int count = static_cast<int>(kQualityNames.size());
    quality = static_cast<Quality>((static_cast<int>(quality) + direction + count) % count);
  };
  return {.label = "QUALITY", .value = in_capitals(name_of(quality)), .step = step};
}

/// In steps that grow with it, so that the whole range is near and a low setting is still fine.
MenuItem sensitivity_item(float& sensitivity) {
  const auto step = [&sensitivity](int direction) {
    const float beyond = sensitivity + 0.01F * direction;
    const float size = beyond < 1 ? 0.05F : beyond < 2 ? 0.1F : 0.25F;
    sensitivity = std::clamp((std::round(sensitivity / size) + direction) * size, kLeastSensitivity, kMostSensitivity);
  };
  return {.label = "SENSITIVITY", .value = std::format("{:.2f}", sensitivity), .step = step};
}

MenuItem volume_item(const std::string& label, float& volume) {
  const auto step = [&volume](int direction) {
    volume = std::clamp((std::round(volume * 10) + direction) / 10, 0.0F, 1.0F);
  };
  return {.label = label, .value = std::format("{:.0f}%", volume * 100), .step = step};
}

MenuItem headphones_item(std::optional<bool>& headphones) {
  const auto step = [&headphones](int direction) {
    const bool first = direction > 0;
    headphones = !headphones ? first : headphones == first ? std::optional(!first) : std::nullopt;
  };
  return {.label = "HEADPHONES", .value = !headphones ? "AUTO" : *headphones ? "ON" : "OFF", .step = step};
}

MenuItem switch_item(const std::string& label, bool& on) {
  return {.label = label, .value = on ? "ON" : "OFF", .step = [&on](int /*direction*/) { on = !on; }};
}

}  // namespace

std::vector<MenuItem> setting_items(Settings& settings) {
  return {quality_item(settings.quality),         sensitivity_item(settings.sensitivity),
          volume_item("VOLUME", settings.volume), volume_item("MUSIC", settings.music),
          headphones_item(settings.headphones),   switch_item("FULLSCREEN", settings.fullscreen),
          switch_item("V-SYNC", settings.vsync)};
}

}  // namespace neonhold
