#pragma once

#include "vr/puppet.hpp"
#include "window/desktop.hpp"

namespace neonhold::testing {

/// Why Monado cannot be run here. Empty if it can.
std::string monado_missing();

/// What the compositor shows: the left eye beside the right.
struct Screenshot {
  int width = 0;
  int height = 0;
  std::vector<Vec3> pixels;  // sRGB, 0 to 1.

  [[nodiscard]] Vec3 at(int eye, int x, int y) const { return pixels[y * width + eye * width / 2 + x]; }
};

/// Monado on an X server of its own, with user folders of its own. It moves this process into a network of its own.
class Monado {
 public:
  Monado();
  ~Monado();
  Monado(const Monado&) = delete;
  Monado& operator=(const Monado&) = delete;

  /// What runs `program` against it, under both validation layers.
  [[nodiscard]] std::vector<std::string> words(const std::vector<std::string>& program) const;
  /// What runs `program` on its X server, with its user folders.
  [[nodiscard]] std::vector<std::string> beside(const std::vector<std::string>& program) const;
  void kill();
  /// With NEONHOLD_SHOTS=FOLDER it is also kept there, as NAME.xwd.
  [[nodiscard]] Screenshot screenshot(const std::string& name) const;

  TempFolder folder;
  Puppet puppet;

 private:
  std::optional<Background> server_;
  std::optional<Background> service_;
  int eye_width_;
};

/// The real game in Monado's headset, played by its state log. Each move waits until the game has seen it.
class Booth : public LoggedGame {
 public:
  /// Returns once the session has the focus.
  Booth(Monado& monado, const std::vector<std::string>& arguments);

  /// Sends the puppet's state.
  State settle();
  /// Moves a hand in a straight line, over `seconds`.
  State move(Puppet::Hand& hand, const Pose& to, double seconds);
  /// Holds a button down until the game answers with `key` at `value`.
  State press(bool& button, const std::string& key, const std::string& value);
  /// Sweeps the pointer from `near`, across and down the menu, until it is on the widget with this label, and clicks.
  void click(const std::string& label, Vec2 near);
  /// Takes a weapon from its holster.
  void draw(Puppet::Hand& hand, const std::string& weapon);
  /// The validation layers' messages.
  [[nodiscard]] std::string violations() const;

  Puppet& puppet;
};

Vec3 place(const State& state, const std::string& key);

}  // namespace neonhold::testing
