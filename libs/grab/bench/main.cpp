#include "trials.hpp"

#include <chrono>
#include <cstdio>

namespace neonhold::grab::trials {
namespace {

void print(const char* name, Error error) {
  std::printf("%-44s %8.3f mm %8.3f degrees\n", name, error.millimetres, error.degrees);
}

void print_tracking() {
  print("swing", swing({}));
  print("swing, plain spring joint", swing({.holder = Holder::spring}));
  print("start, strafe, jump, stop", walk(Holder::one_hand));
  print("start, strafe, jump, stop, plain spring joint", walk(Holder::spring));
  print("swing at 8 kg", swing({.mass = 8}));
  print("swing at 8 kg, two hands", swing({.holder = Holder::two_hands, .mass = 8}));
  print("the rear hand lets go", let_go(Side::right, 1.5F, Vec3(0.1F, 0.05F, 0)));
  print("the front hand lets go", let_go(Side::left, 1.5F, Vec3(0.1F, 0.05F, 0)));
}

void print_throws() {
  ThrowError worst;
  for (int speed = 2; speed <= 12; ++speed) {
    for (const float late : {0.0F, 0.01F, 0.025F, 0.05F}) {
      for (const float phase : {0.0F, 0.25F, 0.5F, 0.75F}) {
        const ThrowError error = toss({static_cast<float>(speed), late, phase});
        worst = {std::max(worst.percent, error.percent), std::max(worst.degrees, error.degrees)};
      }
    }
  }
  std::printf("%-44s %8.3f %%  %8.3f degrees\n", "throws at 2 to 12 m/s, 0 to 50 ms late", worst.percent,
              worst.degrees);
}

/// Microseconds a tick: the best of many short batches, which leaves out what else the machine was doing.
double time_ticks(const std::function<void(int)>& tick) {
  constexpr int batch = 100;
  double best = INFINITY;
  for (int round = 0; round < 200; ++round) {
    const auto start = std::chrono::steady_clock::now();
    for (int count = 0; count < batch; ++count) tick(count);
    const std::chrono::duration<double, std::micro> spent = std::chrono::steady_clock::now() - start;
    best = std::min(best, spent.count() / batch);
  }
  return best;
}

/// Two hands swing a rod each, before a wall `gap` m away. The same rods, awake with no hands, are the baseline.
void print_cost(const char* name, float gap) {
  Stage stage;
  stage.add_wall(Vec3(0, 2, -0.3F - gap), Vec3(4, 4, 0.2F));
  stage.left().pose.position = Vec3(-0.4F, 1, -0.2F);
  const std::array rods{stage.add_rod(stage.tracked(Side::left)), stage.add_rod(stage.tracked(Side::right))};
  stage.hands->give(stage.id(Side::left), rods[0]);
  stage.hands->give(stage.id(Side::right), rods[1]);
  const double holding = time_ticks([&](int count) {
    const float phase = JPH::Sin(static_cast<float>(count) * JPH::JPH_PI / 50);
    for (HandInput& hand : stage.tracking.hands) {
      hand.pose.position.SetY(1.5F + 0.4F * phase);
      hand.pose.rotation = turn(Vec3::sAxisX(), 45 * phase);
    }
    stage.tick();
  });
  stage.hands.reset();
  for (const BodyID rod : rods) stage.bodies().SetGravityFactor(rod, 0);
  const double baseline = time_ticks([&](int count) {
    for (const BodyID rod : rods) stage.bodies().SetLinearVelocity(rod, Vec3(0, count < 50 ? 1 : -1, 0));
    stage.update_physics();
  });
  std::printf("%-44s %8.1f microseconds a tick (%.1f with hands, %.1f without)\n", name, holding - baseline, holding,
              baseline);
}

void print_all() {
  print_tracking();
  const WallResult wall = strike_wall(1000, 1);
  std::printf("%-44s %8d passed through, %d struck it, deepest %.1f mm\n", "1,000 swings at a 5 cm wall", wall.passed,
              wall.touched, wall.deepest + 20);
  print_throws();
  const Kick kick = fire(Holder::one_hand, 1.5F);
  std::printf("%-44s %8.3f degrees, settled in %.3f s\n", "recoil", kick.rise, kick.settled);
  const ClimbResult climbed = climb(5, 0.05F);
  std::printf("%-44s %8.3f mm, speed steady within %.4f m/s, %.3f m up\n", "climbing 5 m", climbed.millimetres,
              climbed.jerk, climbed.height);
  print_cost("two hands holding things", 1.7F);
  print_cost("the same, scraping both along a wall", 0.9F);
}

}  // namespace
}  // namespace neonhold::grab::trials

int main() { neonhold::grab::trials::print_all(); }
