#pragma once

#include "core/math.hpp"

namespace neonhold::testing {

/// The headset and the two Index controllers of Monado's remote driver. Poses are in the room.
class Puppet {
 public:
  struct Hand {
    Pose pose;
    float trigger = 0;
    float grip = 0;
    Vec2 stick;
    bool a = false;
    bool b = false;
    bool awake = true;
  };

  Puppet() = default;
  ~Puppet();
  Puppet(const Puppet&) = delete;
  Puppet& operator=(const Puppet&) = delete;

  /// False until the service listens.
  bool connect();
  void send() const;

  Pose head{{0, 1.65F, 0}};
  Hand left{{{-0.2F, 1.35F, -0.35F}}};
  Hand right{{{0.2F, 1.35F, -0.35F}}};

 private:
  int socket_ = -1;
};

}  // namespace neonhold::testing
