#pragma once

#include "content/content.hpp"
#include "view/view.hpp"

namespace neonhold {

/// A layout's water, for what the eye and the ear make of it.
class Waters {
 public:
  Waters() = default;
  Waters(const Content& content, const Layout& layout) : boxes_(content.arenas[layout.arena].boxes) {
    boxes_.append_range(layout.boxes);
    std::erase_if(boxes_, [](const Box& box) { return box.kind != BoxKind::water; });
  }

  [[nodiscard]] bool contain(Vec3 point) const {
    return std::ranges::any_of(boxes_, [&](const Box& box) {
      const Vec3 beyond = glm::abs(box.pose.inverse() * point) - box.size / 2.0F;
      return std::max({beyond.x, beyond.y, beyond.z}) < 0;
    });
  }

 private:
  std::vector<Box> boxes_;
};

}  // namespace neonhold
