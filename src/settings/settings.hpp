#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "settings/bindings.hpp"
#include "settings/vr_settings.hpp"

namespace neonhold {

enum class Quality : std::uint8_t;  // The renderer's presets, in the order of their names.
inline constexpr std::array<std::string_view, 3> kQualityNames{"low", "medium", "high"};

std::string_view name_of(Quality quality);

enum class QualityChoice : std::uint8_t { automatic, low, medium, high };
enum class DisplayMode : std::uint8_t { window, borderless, fullscreen };
enum class SoundOutput : std::uint8_t { automatic, headphones, speakers };
enum class Holding : std::uint8_t { hold, toggle };
enum class ColorVision : std::uint8_t { standard, protanopia, deuteranopia, tritanopia };

/// The player's choices. options.cpp gives each its name, range and description. Shares are 0 to 1.
struct Settings {
  DisplayMode display = DisplayMode::window;
  QualityChoice quality = QualityChoice::automatic;
  float render_scale = 1;
  float field_of_view = 74;  // Degrees from top to bottom, so a wider screen shows more.
  bool vsync = true;
  float frame_cap = 0;  // Frames a second. 0 is none.
  bool timings = false;

  float volume = 1;
  float effects = 1;
  float music = 1;
  SoundOutput output = SoundOutput::automatic;

  float sensitivity = 1;
  bool invert_mouse = false;

  float stick_sensitivity = 1;
  bool invert_stick = false;
  float move_dead_zone = 0.18F;  // Worn sticks rest up to here.
  float look_dead_zone = 0.18F;
  float response_curve = 2;  // The power of the look stick's push.
  float aim_assist = 0.6F;
  float rumble = 0.8F;

  bool auto_hop = true;
  bool hints = true;
  bool offer_tutorial = true;  // Until the first run or tutorial.
  std::string name;            // On the boards. Empty until the player gives one.
  std::string server;          // The leaderboard's URL. Empty sends nothing anywhere.

  ColorVision palette = ColorVision::standard;
  float text_size = 1;
  bool reduce_flashes = false;
  bool shake = true;
  bool bob = true;
  bool sound_cues = false;
  Holding sprint = Holding::hold;
  Holding crouch = Holding::hold;
  Holding fire = Holding::hold;
  Holding guard = Holding::hold;
  float game_speed = 1;  // These two make a run unranked.
  float damage_taken = 1;

  VrSettings vr;
  Bindings bindings = default_bindings();
  bool operator==(const Settings&) const = default;
};

}  // namespace neonhold
