#include "render/studio.hpp"

namespace neonhold::testing {
namespace {

using Look = Studio;
constexpr int kWidth = kSize.width;
constexpr int kHeight = kSize.height;

TEST_F(Look, TwoEyesSeeTheParallaxOfEachDepthWithNoMoreDrawCalls) {
  constexpr float kApart = 0.5F;
  const float focal = kHeight / 2.0F / request.camera.eyes[0].high.y;
  shoot(kPlain);
  const int one_eye = draw_calls;
  request.camera.eyes.push_back(request.camera.eyes[0]);
  request.camera.eyes[0].pose.position.x = -kApart / 2;
  request.camera.eyes[1].pose.position.x = kApart / 2;
  target.layers = 2;
  for (const float depth : {5.0F, 15.0F}) {
    view.enemies.clear();
    add_enemy("tetra", kEye + kForward * depth);
    const Shades both = actors(kPlain);
    const Vec2 left = both.crop(0, 0, kWidth, kHeight).centre(0.2F);
    const Vec2 right = both.crop(0, kHeight, kWidth, kHeight).centre(0.2F);
    EXPECT_NEAR(left.x - right.x, focal * kApart / depth, focal * kApart / depth * 0.12F) << depth;
    EXPECT_NEAR(left.y, right.y, 0.3);
  }
  EXPECT_EQ(draw_calls, one_eye);
}

TEST_F(Look, EachEyeGetsThePictureThatItWouldGetAlone) {
  layout.arena = content.arenas.get("crossroads");
  Eye second = camera_at({0.3F, 1.65F, 0}, {0, 4, -50}).eyes[0];
  second.low.x *= 0.7F;
  const Eye first = request.camera.eyes[0];
  request.camera = {{second}};
  const Shades alone = shoot();
  request.camera = {{first, second}};
  target.layers = 2;
  const Shades paired = shoot().crop(0, kHeight, kWidth, kHeight);
  EXPECT_LT(std::max(alone.over(paired).peak(), paired.over(alone).peak()), 0.02);
}

TEST_F(Look, BloomSpreadsPastAnEdge) {
  add_enemy("tetra", kEye + kForward * 4.0F);
  const Shades bare = actors(kPlain);
  int outline = kWidth - 1;
  while (bare.crop(outline, 0, 1, kHeight).peak() == 0) --outline;
  EXPECT_LT(outline, kWidth * 3 / 4);
  EXPECT_GT(actors({.reflections = false}).crop(outline + 4, 0, 1, kHeight).peak(), 0.03);
}

TEST_F(Look, AFarEnemyIsDimmerThanANearOneAndAsDimOnEveryQuality) {
  // Each range is seen through a lens that makes the enemy the same size, so only the fog tells them apart.
  const auto light_at = [&](float range, const RenderOptions& options) {
    const Vec3 at = kEye + glm::normalize(Vec3(0, 2, 1)) * range;
    view.enemies.clear();
    add_enemy("tetra", at).velocity = {0, 0, -5};
    request.camera = camera_at(kEye, at, 2 * atan2_degrees(3, range));
    return actors(options).peak();
  };
  const float on_high = light_at(45, {.bloom = false});
  for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
    EXPECT_GT(light_at(10, {.quality = quality, .bloom = false}), 0.7);
    EXPECT_NEAR(light_at(45, {.quality = quality, .bloom = false}), on_high, 0.03);
    EXPECT_LT(light_at(62, {.quality = quality, .bloom = false}), 0.25);
  }
  EXPECT_GT(light_at(62, {.bloom = false, .fog = false}), 0.7);
}

TEST_F(Look, ALampLightsTheFogOnTheFirstFrameAndAWallShadesIt) {
  Model model{.lights = {{.at = {0, 6, -20}, .material = content.palette.get("hud"), .radius = 18, .strength = 3}}};
  const MaterialId stone = content.palette.get("box");
  for (const Vec3 corner : {Vec3(3, -40, 20), Vec3(3, 60, -20), Vec3(3, -40, -60)})
    model.vertices.push_back({corner, kRight, stone});
  content.arenas[layout.arena].model = content.models.add("lamp", model);
  request.camera = camera_at({3, 6, 0}, {0, 6, -20});  // In the wall's plane, so that it hides nothing.
  const Shades glow = shoot(kPlain).over(shoot({.bloom = false, .fog = false, .reflections = false}));
  const float open_side = glow.crop(kWidth / 2 - 44, 44, 8, 8).mean();
  EXPECT_GT(open_side, 0.03);
  EXPECT_GT(open_side, 1.5F * glow.crop(kWidth / 2 + 36, 44, 8, 8).mean());
}

TEST_F(Look, AThinEdgeKeepsItsBrightnessAsItSlidesAcrossPixels) {
  const MaterialId wire = content.palette.add("wire", {.glow = 3, .edge_width = 0.03F});
  const Model model{.edges = {{{0, 0, -20}, {0, 60, -20}, wire}}};
  content.arenas[layout.arena].model = content.models.add("wire", model);
  std::vector<float> light;
  for (const float x : {0.0F, 0.05F, 0.1F, 0.15F}) {  // A pixel is 0.19 m wide there.
    request.camera = camera_at({x, 30, 0}, {x, 30, -20});
    const Shades row = shoot(kPlain).crop(kWidth / 2 - 4, 50, 8, 1);
    light.push_back(0);
    for (const float shade : row.values) light.back() += std::pow(shade, 2.2F);
  }
  EXPECT_GT(std::ranges::min(light), 0.1);
  EXPECT_LT(std::ranges::max(light), std::ranges::min(light) * 1.15F);
}

TEST_F(Look, TheDistantGridIsEvenWithNoMoire) {
  request.camera = camera_at({0, 3, 0}, {0, 3, -1});
  const Shades picture = shoot({.bloom = false, .fog = false, .reflections = false});
  const auto contrast = [&](int row) {
    const Shades strip = picture.crop(0, row, kWidth, 1);
    return strip.peak() - std::ranges::min(strip.values);
  };
  EXPECT_GT(contrast(kHeight - 5), 0.1);
  EXPECT_LT(contrast(kHeight / 2 + 4), 0.05);
}

TEST_F(Look, TheFloorReflectsOnHighQuality) {
  add_enemy("tetra", kEye + kForward * 8.0F);
  const auto on_floor = [&](const RenderOptions& options) {
    return actors(options).crop(0, kHeight / 2 + 25, kWidth, 40).peak();
  };
  EXPECT_GT(on_floor({.bloom = false}), 0.05);
  EXPECT_EQ(on_floor(kPlain), 0);
}

TEST_F(Look, LavaShinesBeyondItsRadiusAndRaisesACurtain) {
  content.arenas[layout.arena].lava_radius = 20;
  request.camera = camera_at({0, 30, -20}, {0, 0, -20.01F});
  const Shades above = shoot(kPlain);
  EXPECT_GT(above.crop(112, 50, 32, 16).mean(), 2.5F * above.crop(112, 100, 32, 16).mean());
  request.camera = camera_at({0, 0.2F, 0}, {0, 0.2F, -1});
  const Shades level = shoot(kPlain);
  EXPECT_GT(level.crop(0, kHeight / 2 - 4, kWidth, 3).mean(), 2 * level.crop(0, 0, kWidth / 2, 3).mean());
}

TEST_F(Look, TheOverlayIsNotToneMappedAndAnSrgbTargetIsEncodedOnce) {
  const Shades unorm = shoot();
  target.format = VK_FORMAT_R8G8B8A8_SRGB;
  const Shades srgb = shoot();
  EXPECT_LT(std::max(srgb.over(unorm).peak(), unorm.over(srgb).peak()), 0.01);

  gpu::Image overlay(device, {});
  const gpu::Buffer texel(device, std::as_bytes(std::span<const std::uint8_t>({250, 120, 10, 255})));
  device.run([&](gpu::Commands& commands) { commands.copy(texel, overlay); });
  request.overlay = &overlay;
  const std::vector<std::uint8_t> pixels = picture().pixels;
  EXPECT_NEAR(pixels[0], 250, 1);
  EXPECT_NEAR(pixels[1], 120, 1);
  EXPECT_NEAR(pixels[2], 10, 1);
}

}  // namespace
}  // namespace neonhold::testing
