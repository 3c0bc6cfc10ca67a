#pragma once

#include "render/figures.hpp"
#include "view/view.hpp"

namespace neonhold::render {

/// Bastion's fixtures: the crystal with its health, the console, and a flare at each gate that warns.
class Fixtures {
 public:
  Fixtures(const Content& content, const Layout& layout);

  void observe(const View& view);
  void reset() { flares_.clear(); }
  void gather(const View& view, const Moment& moment, Scene& scene) const;

 private:
  struct Flare {
    Vec3 at;
    Vec3 light;
    double lit = 0;     // s
    float seconds = 0;  // Until it has burnt out.
  };

  void add_crystal(const View& view, const BastionDef& def, const Moment& moment, Scene& scene) const;
  void add_console(const BastionView& bastion, const BastionDef& def, const Moment& moment, Scene& scene) const;
  static void add_flare(const Flare& flare, const Moment& moment, Scene& scene);

  const Content& content_;
  const std::optional<Stronghold>& stronghold_;
  Vec3 whole_, failing_;
  std::vector<Flare> flares_;
};

}  // namespace neonhold::render
