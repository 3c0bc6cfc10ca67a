#include "settings/options.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <span>

#include "settings/palettes.hpp"

namespace neonhold {
namespace {

constexpr float kNear = 1e-4F;

std::string percent(float share) { return std::format("{:.0f}%", share * 100); }
std::string degrees(float angle) { return std::format("{:.0f}°", angle); }
std::string turn_rate(float rate) { return std::format("{:.0f}°/s", rate); }
std::string decimal(float number) { return std::format("{:.2f}", number); }
std::string centimetres(float metres) { return std::format("{:+.0f} cm", metres * 100); }
std::string share_or_off(float share) { return share > 0 ? percent(share) : "Off"; }
std::string rate_or_off(float rate) { return rate > 0 ? std::format("{:.0f}", rate) : "Off"; }

/// Each is rounded to what a person would write.
std::vector<float> evenly(double low, double high, double step) {
  std::vector<float> stops(std::lround((high - low) / step) + 1);
  for (std::size_t i = 0; i < stops.size(); ++i) stops[i] = std::round((low + step * i) * 1000) / 1000;
  return stops;
}

std::vector<float> evenly(VrRange range) { return evenly(range.least, range.most, range.step); }

/// Its steps grow, so that the whole range is near and a low setting is still fine.
NumberValue sensitivity(float& number) {
  std::vector<float> stops = evenly(0.05, 0.95, 0.05);
  stops.append_range(evenly(1, 1.9, 0.1));
  stops.append_range(evenly(2, 8, 0.25));
  return {&number, stops, decimal};
}

NumberValue share(float& number) { return {&number, evenly(0, 1, 0.05), share_or_off}; }

template <class Enum>
  requires(sizeof(Enum) == 1)
ChoiceValue choice(Enum& value, std::span<const std::string_view> names) {
  return {reinterpret_cast<std::uint8_t*>(&value), {names.begin(), names.end()}};
}

template <class Enum>
ChoiceValue choice(Enum& value, std::initializer_list<std::string_view> names) {
  return choice(value, std::span(names));
}

std::optional<std::string> server_problem(const std::string& url) {
  const bool web = (url.starts_with("http://") || url.starts_with("https://")) && !url.ends_with("://");
  const bool plain = std::ranges::all_of(url, [](char letter) { return letter > ' ' && letter <= '~'; });
  if (url.empty() || (web && plain)) return std::nullopt;
  return "the server must be empty, or an address that starts with http:// or https:// and has no spaces";
}

std::vector<Option> display(Settings& s) {
  return {
      {"mode", "Display mode", "A window, one that fills the desktop with no frame, or the whole screen.",
       choice(s.display, {"window", "borderless", "fullscreen"})},
      {"quality", "Quality", "Fog, reflections and antialiasing. Auto is high on a graphics card, and else low.",
       choice(s.quality, {"auto", "low", "medium", "high"})},
      {"render_scale", "Render scale", "The world's resolution. Lower is faster. Text stays sharp.",
       NumberValue{&s.render_scale, evenly(0.25, 1, 0.05), percent}},
      {"field_of_view", "Field of view",
       "From top to bottom, so a wider screen shows more. 74° is 106° across at 16:9.",
       NumberValue{&s.field_of_view, evenly(50, 110, 2), degrees}},
      {"vsync", "V-sync", "Waits for the screen, so the picture never tears. Off answers a little sooner.",
       SwitchValue{&s.vsync}},
      {"frame_cap", "Frame cap", "The most frames a second, to save power and fan noise.",
       NumberValue{&s.frame_cap, {0, 30, 40, 60, 75, 90, 120, 144, 165, 240, 360, 500}, rate_or_off}},
      {"timings", "Timing overlay", "Shows what each frame costs. F3 does the same.", SwitchValue{&s.timings}},
  };
}

std::vector<Option> sound(Settings& s) {
  return {
      {"volume", "Volume", "Everything that the game plays.", share(s.volume)},
      {"effects", "Effects", "Weapons, enemies and menus.", share(s.effects)},
      {"music", "Music", "It follows the fight.", share(s.music)},
      {"output", "Output", "With headphones you hear what is above and behind you. Auto asks the sound device.",
       choice(s.output, {"auto", "headphones", "speakers"})},
  };
}

std::vector<Option> game(Settings& s) {
  return {
      {"sensitivity", "Mouse sensitivity", "At 1, a full turn takes 17 cm at 800 counts an inch. No acceleration.",
       sensitivity(s.sensitivity)},
      {"invert_mouse", "Invert mouse", "Pushing the mouse away looks down.", SwitchValue{&s.invert_mouse}},
      {"auto_hop", "Auto-hop", "Holding jump hops again as you land, and loses no speed.", SwitchValue{&s.auto_hop}},
      {"hints", "Hints", "Points out moves that you have not used yet.", SwitchValue{&s.hints}},
      {"server", "Leaderboard server", "Ranked runs are sent there, with your name. With none, nothing is sent.",
       TextValue{&s.server, 200, server_problem}},
      {"name", "", "Your name on the boards.", TextValue{&s.name, 64}},
      {"offer_tutorial", "", "The title screen leads with the tutorial.", SwitchValue{&s.offer_tutorial}},
  };
}

std::vector<Option> gamepad(Settings& s) {
  return {
      {"sensitivity", "Look speed", "At 1, a full push turns 260° a second.", sensitivity(s.stick_sensitivity)},
      {"invert", "Invert look", "Pushing the stick away looks down.", SwitchValue{&s.invert_stick}},
      {"response_curve", "Response curve", "1 is linear. Higher leaves more of the stick's travel for fine aim.",
       NumberValue{&s.response_curve, evenly(1, 3, 0.25), decimal}},
      {"look_dead_zone", "Look dead zone", "Raise it if the view drifts while you leave the stick alone.",
       NumberValue{&s.look_dead_zone, evenly(0, 0.5, 0.02), percent}},
      {"move_dead_zone", "Move dead zone", "Raise it if you creep while you leave the stick alone.",
       NumberValue{&s.move_dead_zone, evenly(0, 0.5, 0.02), percent}},
      {"aim_assist", "Aim assist", "Slows the stick over an enemy and follows it a little. It never moves a mouse.",
       share(s.aim_assist)},
      {"rumble", "Rumble", "Shots, wounds and blasts.", share(s.rumble)},
  };
}

std::vector<Option> accessibility(Settings& s) {
  const auto holding = [](Holding& value) { return choice(value, {"hold", "toggle"}); };
  const std::string toggle_help = "Toggle: one press starts it, and the next stops it.";
  return {
      {"palette", "Colours", "Colours enemies and warnings so that they stay apart with that kind of colour blindness.",
       choice(s.palette, kColorVisionNames)},
      {"text_size", "Text size", "Of the menus and the HUD.", NumberValue{&s.text_size, evenly(1, 1.3, 0.1), percent}},
      {"reduce_flashes", "Reduce flashes", "Blasts and shots no longer light the arena, and their flashes are dim.",
       SwitchValue{&s.reduce_flashes}},
      {"shake", "Camera shake", "Blasts and wounds jolt the view. Off also calms the title screen.",
       SwitchValue{&s.shake}},
      {"bob", "Weapon bob", "The weapon sways as you walk and turn.", SwitchValue{&s.bob}},
      {"sound_cues", "Sound cues", "Shows important sounds, and where they come from.", SwitchValue{&s.sound_cues}},
      {"sprint", "Sprint", toggle_help, holding(s.sprint)},
      {"crouch", "Crouch", toggle_help, holding(s.crouch)},
      {"fire", "Fire", toggle_help, holding(s.fire)},
      {"secondary", "Secondary fire", toggle_help, holding(s.guard)},
      {"game_speed", "Game speed", "Slows the whole world. Below 100% the run is unranked.",
       NumberValue{&s.game_speed, evenly(0.5, 1, 0.05), percent}},
      {"damage_taken", "Damage taken", "Of what enemies deal, from the next run on. Below 100% the run is unranked.",
       NumberValue{&s.damage_taken, evenly(0, 1, 0.1), percent}},
  };
}

std::vector<Option> headset(VrSettings& s) {
  return {
      {"movement", "Movement", "Teleport, or walk where your head or your hand points.",
       choice(s.movement, kVrMovementNames)},
      {"turning", "Turning", "Snap turning is easier on the stomach.", choice(s.turning, kVrTurningNames)},
      {"snap_angle", "Snap angle", "Of each snap turn.", NumberValue{&s.snap_angle, evenly(kSnapAngleRange), degrees}},
      {"turn_speed", "Turn speed", "When turning smoothly.",
       NumberValue{&s.turn_speed, evenly(kTurnSpeedRange), turn_rate}},
      {"vignette", "Vignette", "Narrows the view while you move or turn.",
       NumberValue{&s.vignette, evenly(kVignetteRange), share_or_off}},
      {"seated", "Seated", "Raises your head to standing height.", SwitchValue{&s.seated}},
      {"height_offset", "Height", "Added to your own, when standing.",
       NumberValue{&s.height_offset, evenly(kHeightOffsetRange), centimetres}},
      {"left_handed", "Left-handed", "Swaps the sticks, buttons and holsters.", SwitchValue{&s.left_handed}},
      {"gun_pitch", "Gun pitch", "Tilts guns up from where the controller aims.",
       NumberValue{&s.gun_pitch, evenly(kWeaponPitchRange), degrees}},
      {"blade_pitch", "Blade pitch", "Tilts blades up from the line of your fist.",
       NumberValue{&s.blade_pitch, evenly(kWeaponPitchRange), degrees}},
      {"haptics", "Haptics", "How hard the controllers buzz.",
       NumberValue{&s.haptics, evenly(kHapticsRange), share_or_off}},
      {"resolution", "Resolution", "Of what the headset asks for. It applies at the next start.",
       NumberValue{&s.resolution, evenly(kResolutionRange), percent}},
  };
}

}  // namespace

void NumberValue::step(int direction) const {
  const auto above = std::ranges::upper_bound(stops, *number + kNear);
  const auto not_below = std::ranges::lower_bound(stops, *number - kNear);
  if (direction > 0 && above != stops.end()) *number = *above;
  if (direction < 0 && not_below != stops.begin()) *number = *(not_below - 1);
}

float NumberValue::share() const {
  return static_cast<float>(std::ranges::lower_bound(stops, *number - kNear) - stops.begin()) / (stops.size() - 1);
}

void NumberValue::set_share(float share) const {
  *number = stops[std::lround(std::clamp(share, 0.0F, 1.0F) * (stops.size() - 1))];
}

std::size_t letter_count(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

std::vector<Section> sections_of(Settings& settings) {
  return {{"game", game(settings)},
          {"gamepad", gamepad(settings)},
          {"display", display(settings)},
          {"sound", sound(settings)},
          {"accessibility", accessibility(settings)},
          {"vr", headset(settings.vr)}};
}

void reset_section(Settings& settings, std::size_t section) {
  Settings defaults;
  const Section from = sections_of(defaults)[section];
  const Section to = sections_of(settings)[section];
  for (std::size_t i = 0; i < to.options.size(); ++i) {
    if (to.options[i].label.empty()) continue;
    const auto copy = [&]<class Value>(const Value& value) {
      const auto& usual = std::get<Value>(from.options[i].value);
      if constexpr (std::is_same_v<Value, SwitchValue>) *value.on = *usual.on;
      if constexpr (std::is_same_v<Value, NumberValue>) *value.number = *usual.number;
      if constexpr (std::is_same_v<Value, ChoiceValue>) *value.index = *usual.index;
      if constexpr (std::is_same_v<Value, TextValue>) *value.text = *usual.text;
    };
    std::visit(copy, to.options[i].value);
  }
}

std::string_view name_of(Quality quality) { return kQualityNames.at(static_cast<std::size_t>(quality)); }

}  // namespace neonhold
