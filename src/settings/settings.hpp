#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace neonhold {

enum class Quality : std::uint8_t;  // The renderer's presets, in the order of their names.
inline constexpr std::array<std::string_view, 3> kQualityNames{"low", "medium", "high"};

std::string_view name_of(Quality quality);

inline constexpr float kLeastSensitivity = 0.05F;
inline constexpr float kMostSensitivity = 8;

/// The player's choices. None of them changes the rules.
struct Settings {
  Quality quality{};
  float field_of_view = 74;        // Degrees from top to bottom, so a wider screen shows more.
  float sensitivity = 1;           // Of the mouse and the right stick.
  float volume = 1;                // 0 to 1.
  float music = 1;                 // 0 to 1, within the volume.
  std::optional<bool> headphones;  // They get HRTF. Empty asks the sound device.
  bool fullscreen = false;
  bool vsync = true;
  bool timings = false;  // Shows the timing overlay.
  bool operator==(const Settings&) const = default;
};

}  // namespace neonhold
