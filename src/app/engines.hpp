#pragma once

#include "game/engine.hpp"

namespace neonhold {

enum class Pace : std::uint8_t { real_time, flat_out };

/// The engine with the flock device that its `flock` asks for. In real time no tick waits for a GPU.
Engine with_flock_device(Engine engine, Pace pace);

}  // namespace neonhold
