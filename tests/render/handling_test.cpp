#include "render/studio.hpp"

namespace neonhold::testing {
namespace {

constexpr int kWidth = kSize.width;
constexpr int kHeight = kSize.height;

class Hands : public Studio {
 protected:
  /// Both hands behind the camera, and a crate 1.2 m ahead.
  Hands() {
    const Pose ahead{kEye + kForward * 1.2F, {}};
    view.hands.resize(2, {.pose = {kEye - kForward, {}}});
    view.props.push_back({.id = 7, .def = content.props.get("crate"), .pose = ahead});
  }

  /// What making the crate a candidate adds to the picture.
  Shades outline() {
    view.hands[0].candidate = kNoEntity;
    const Shades plain = shoot(kPlain);
    view.hands[0].candidate = 7;
    return shoot(kPlain).over(plain);
  }
};

TEST_F(Hands, TheCandidateIsOutlinedRoundItsOwnPlaceInEachEyeAndNotFilled) {
  constexpr float kApart = 0.2F;
  const float focal = kHeight / 2.0F / request.camera.eyes[0].high.y;
  request.camera.eyes.push_back(request.camera.eyes[0]);
  request.camera.eyes[0].pose.position.x = -kApart / 2;
  request.camera.eyes[1].pose.position.x = kApart / 2;
  target.layers = 2;
  const Shades both = outline();
  for (const int eye : {0, 1}) {
    const Shades ring = both.crop(0, eye * kHeight, kWidth, kHeight);
    const Vec2 centre = ring.centre(0.2F);
    EXPECT_NEAR(centre.x, kWidth / 2.0F + focal * kApart * (0.5F - static_cast<float>(eye)), 1.5F) << eye;
    EXPECT_GT(ring.count_above(0.3F), 200);
    EXPECT_EQ(ring.crop(static_cast<int>(centre.x) - 16, kHeight / 2 - 16, 32, 32).peak(), 0);
  }
}

TEST_F(Hands, AWallHidesTheOutline) {
  layout.boxes.push_back({{kEye + kForward * 0.7F, {}}, {3, 3, 0.1F}});
  EXPECT_EQ(outline().peak(), 0);
}

TEST_F(Hands, EachFingerCurlsAndTheLeftHandMirrorsTheRight) {
  view.props.clear();
  view.hands[0].pose = {kEye + Vec3(-0.13F, 0, -0.25F), {}};
  view.hands[1].pose = {kEye + Vec3(0.13F, 0, -0.25F), {}};
  EXPECT_NEAR(actors(kPlain).centre(0.3F).x, kWidth / 2.0F, 4);
  for (float& curl : view.hands[1].fingers) {
    const Shades before = shoot(kPlain);
    curl = 1;
    const Shades change = shoot(kPlain).over(before);
    EXPECT_GT(change.count_above(0.15F), 10);
    EXPECT_EQ(change.crop(0, 0, kWidth / 2, kHeight).peak(), 0);
  }
}

TEST_F(Hands, TakeThePlaceOfTheScreenWeapon) {
  const Shades bare = shoot(kPlain);
  request.first_person = true;
  EXPECT_EQ(shoot(kPlain).over(bare).peak(), 0);
  view.hands.clear();
  EXPECT_GT(shoot(kPlain).over(bare).count_above(0.2F), 50);
}

}  // namespace
}  // namespace neonhold::testing
