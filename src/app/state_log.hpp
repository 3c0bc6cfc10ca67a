#pragma once

#include <string>

// The KEY=VALUE fields that NEONHOLD_LOG prints after each frame, by which tests play.
namespace neonhold {

class Shell;

namespace xr {
class Steering;
struct Panel;
}  // namespace xr

std::string describe(Shell& shell);
/// A headset's further fields. Each place is in the room, as X,Y,Z.
std::string describe_room(Shell& shell, const xr::Steering& steering, const xr::Panel& menu);

}  // namespace neonhold
