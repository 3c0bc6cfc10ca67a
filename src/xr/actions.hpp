#pragma once

#include "xr/openxr.hpp"
#include "xr/profiles.hpp"

namespace neonhold::xr {

/// The session's controllers: their actions and bindings.
class Actions {
 public:
  Actions(XrInstance instance, XrSession session);

  /// Asks for the newest state of the buttons. False while the game does not have the focus.
  bool sync();
  Controller read(std::size_t hand, XrSpace room, XrTime time, double seconds, bool moves);
  void vibrate(std::size_t hand, float strength, float seconds) const;
  /// Call it when the runtime says that the controllers have changed.
  void find_profile();
  [[nodiscard]] const ControllerProfile& profile() const { return *profile_; }

 private:
  struct Hand {
    XrPath path = XR_NULL_PATH;
    Owned<XrSpace> grip{nullptr, nullptr};
    Owned<XrSpace> aim{nullptr, nullptr};
    Adapter adapter;
  };

  [[nodiscard]] XrPath path_of(const std::string& text) const;
  [[nodiscard]] XrAction action(Input input) const { return actions_[static_cast<std::size_t>(input)].get(); }
  void create_actions();
  void suggest(const ControllerProfile& profile) const;
  [[nodiscard]] Owned<XrSpace> create_space(Input input, XrPath hand) const;
  [[nodiscard]] std::optional<Vec2> reading(std::size_t input, XrPath hand) const;

  XrInstance instance_;
  XrSession session_;
  Owned<XrActionSet> set_;
  std::vector<Owned<XrAction>> actions_;  // In the order of Input.
  std::array<Hand, 2> hands_;
  const ControllerProfile* profile_ = &controller_profiles().front();
};

}  // namespace neonhold::xr
