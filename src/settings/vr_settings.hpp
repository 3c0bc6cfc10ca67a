#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace neonhold {

/// What the stick of the off hand does.
enum class VrMovement : std::uint8_t { teleport, head, hand };  // The last two walk where that points.
inline constexpr std::array<std::string_view, 3> kVrMovementNames{"teleport", "head", "hand"};

enum class VrTurning : std::uint8_t { snap, smooth };
inline constexpr std::array<std::string_view, 2> kVrTurningNames{"snap", "smooth"};

struct VrRange {
  float least;
  float most;
  float step;  // Of one press in a menu.
};

inline constexpr VrRange kSnapAngleRange{.least = 15, .most = 90, .step = 15};
inline constexpr VrRange kTurnSpeedRange{.least = 30, .most = 360, .step = 15};
inline constexpr VrRange kVignetteRange{.least = 0, .most = 1, .step = 0.1F};
inline constexpr VrRange kHeightOffsetRange{.least = -1, .most = 1.5F, .step = 0.02F};
inline constexpr VrRange kWeaponPitchRange{.least = -60, .most = 60, .step = 5};
inline constexpr VrRange kHapticsRange{.least = 0, .most = 1, .step = 0.1F};
inline constexpr VrRange kResolutionRange{.least = 0.5F, .most = 1.5F, .step = 0.1F};

/// The choices of a player in a headset. The defaults are the comfortable ones.
struct VrSettings {
  VrMovement movement = VrMovement::teleport;
  VrTurning turning = VrTurning::snap;
  float snap_angle = 30;     // Degrees.
  float turn_speed = 120;    // Degrees a second, when turning smoothly.
  float vignette = 0.7F;     // How far the view narrows while the body moves or turns. 0 is off.
  bool seated = false;       // The head is raised to standing height at the start, and at each recentring.
  float height_offset = 0;   // m added to the height of a standing player. Calibration sets it.
  bool left_handed = false;  // Swaps the hands' sticks and buttons, the holsters and the wrist's readout.
  float gun_pitch = 0;       // Degrees above where the controller aims.
  float blade_pitch = 0;     // Degrees above the line of the fist.
  float haptics = 1;         // 0 is off.
  float resolution = 1;      // Times the eyes' width and height that the runtime asks for. Applies at the next start.
  bool operator==(const VrSettings&) const = default;
};

}  // namespace neonhold
