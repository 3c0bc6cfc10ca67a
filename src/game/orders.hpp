#pragma once

#include "view/event.hpp"
#include "view/order.hpp"

namespace neonhold {

struct World;

/// Returns the id of what it spawned. An order that cannot be met, such as one foe too many, does nothing.
EntityId obey(World& world, const Order& order);

}  // namespace neonhold
