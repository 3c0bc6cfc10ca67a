#include "content/atmosphere.hpp"

#include "content/content.hpp"
#include "content/fields.hpp"

namespace neonhold {

Atmosphere read_atmosphere(Fields& fields, const Content& content) {
  Atmosphere air;
  for (const auto& [key, material] :
       {std::pair("sun", &air.sun), std::pair("horizon", &air.horizon), std::pair("sky", &air.sky),
        std::pair("haze", &air.haze), std::pair("ridge", &air.ridge)}) {
    fields.require(key);
    fields.refer(key, *material, content.palette);
  }
  Vec3 turn{15, 0, 0};
  fields.read("sun_pitch", turn.x, {2, 45, "degrees"});
  fields.read("sun_yaw", turn.y, kAngle);
  air.to_sun = rotation_from_turn(turn) * kForward;
  fields.read("fog", air.fog, {0.5, 4, ""});
  fields.read("mirror", air.mirror, {0, 100, "m"});
  return air;
}

}  // namespace neonhold
