#pragma once

#include "app/pilot.hpp"
#include "xr/comfort.hpp"
#include "xr/headset.hpp"
#include "xr/steering.hpp"

namespace neonhold {

class Shell;

/// A player in a headset.
class VrPilot final : public Pilot {
 public:
  /// Both must outlive it.
  VrPilot(xr::Headset& headset, const VrSettings& settings) : headset_(headset), settings_(settings) {}
  /// The Shell that it is the pilot of, before any other call.
  void attach(Shell& shell) { shell_ = &shell; }

  /// Once in every frame, before the Shell advances.
  void sense(const xr::Sample& sample);
  /// `strength` is 0 to 1, before the player's setting.
  void pulse(std::size_t hand, float strength, float seconds);

  void prepare(GameSetup& setup) override;
  void enter(const Level& level) override { level_ = &level; }
  void begin(const View& view) override;
  void take_body(const PlayerView& player) override;
  void steer(double seconds, const View& /*view*/) override { frame_seconds_ = seconds; }
  Command command(int ticks_left) override;
  void feel(const View& view) override;

  [[nodiscard]] Viewpoint viewpoint(const View& view, float lag) const override;
  [[nodiscard]] Device device() const override { return Device::headset; }
  [[nodiscard]] std::string control_name(Action action) const override;

  [[nodiscard]] xr::Steering& steering() { return steering_; }
  [[nodiscard]] xr::Comfort& comfort() { return comfort_; }
  /// How many the controllers have been sent.
  [[nodiscard]] int pulses_sent() const { return pulses_sent_; }

 private:
  void follow_tick();

  xr::Headset& headset_;
  const VrSettings& settings_;
  Shell* shell_ = nullptr;
  const Level* level_ = nullptr;
  xr::Steering steering_;
  xr::Comfort comfort_;
  xr::Pulses pulses_;
  PlayerView player_;
  double frame_seconds_ = 0;
  bool ticked_ = false;  // The steering has not seen what its last Command did.
  int pulses_sent_ = 0;
};

}  // namespace neonhold
