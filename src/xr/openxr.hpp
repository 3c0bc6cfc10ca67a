#pragma once

#include <vulkan/vulkan_core.h>

#define XR_USE_GRAPHICS_API_VULKAN
#include <openxr/openxr.h>
#include <openxr/openxr_platform.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/math.hpp"

// For the files of this folder that call OpenXR themselves.
namespace neonhold::xr {

template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, XrResult (*)(Handle)>;

/// Throws UserError on a failure. `doing` completes "while".
void check(XrResult result, std::string_view doing);

/// Runs `create` with the place for a new handle.
template <class Handle, class Create>
Owned<Handle> make(std::string_view doing, XrResult (*destroy)(Handle), Create create) {
  Handle handle = XR_NULL_HANDLE;
  check(create(&handle), doing);
  return {handle, destroy};
}

/// Runs one of the calls that first count and then fill.
template <class Item, class Call>
std::vector<Item> enumerate(std::string_view doing, const Item& blank, Call call) {
  std::uint32_t count = 0;
  check(call(0, &count, nullptr), doing);
  std::vector<Item> items(count, blank);
  check(call(count, &count, items.data()), doing);
  return items;
}

inline constexpr XrPosef kNoOffset{.orientation = {.w = 1}};

Pose pose_of(const XrPosef& pose);
/// Empty unless both its position and its rotation are valid.
std::optional<Pose> locate(XrSpace space, XrSpace room, XrTime time);

}  // namespace neonhold::xr
