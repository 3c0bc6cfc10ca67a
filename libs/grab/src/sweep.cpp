#include "sweep.hpp"

namespace neonhold::grab {
namespace {

constexpr float touching_gap = 0.005F;

constexpr float look_ahead = 0.2F;     // m. A wider search of a mesh costs more than the strides that it saves.
constexpr float solver_range = 0.01F;  // m a tick. Jolt's speculative contacts catch a slower approach.
constexpr int most_strides = 160;      // After these the body stops where it is, which is safe.

float radius_of(const Body& body) {
  const JPH::AABox bounds = body.GetShape()->GetLocalBounds();
  return Vec3::sMax(bounds.mMin.Abs(), bounds.mMax.Abs()).Length();
}

struct Obstacle {
  enum class Kind : std::uint8_t {
    firm,     ///< The mover slides along it.
    loose,    ///< The mover knocks it, and waits there for Jolt to take over.
    passive,  ///< It is only reported.
  };
  Body* body;
  Kind kind;
  Twist path;
  float gap = 0;
};

class Sweep {
 public:
  Sweep(const Scene& scene, const Mover& mover, float tick)
      : scene_(scene),
        mover_(mover),
        body_(*mover.body),
        tick_(tick),
        radius_(radius_of(body_)),
        // Together these are under half its thickness, so the nearest way out of a triangle is the way it went in.
        stride_(std::clamp(0.65F * body_.GetShape()->GetInnerRadius(), 0.001F, 0.02F)),
        allowed_overlap_(std::min(stride_ / 3, 0.002F)),
        inverse_mass_(body_.GetMotionProperties()->GetInverseMass()),
        // The largest moment serves for every axis: a hand does not let a thin blade spin about its length.
        inverse_inertia_(body_.GetMotionProperties()->GetInverseInertiaDiagonal().ReduceMin()),
        pose_(mover.start),
        twist_(twist_between(mover.start, centre_of(body_), tick)) {}

  void gather(std::span<const Mover> movers) {
    JPH::AABox box = body_.GetWorldSpaceBounds();
    box.ExpandBy(Vec3::sReplicate((twist_.linear.Length() + twist_.angular.Length() * radius_) * tick_ + touching_gap));
    JPH::AABox search = box;
    search.ExpandBy(Vec3::sReplicate(2 * look_ahead));  // For things that crossed the path and have gone on.
    for (Body* other : scene_.neighbours(body_, search)) {
      if (std::ranges::find(mover_.ignored, other->GetID()) != mover_.ignored.end()) continue;
      const Obstacle obstacle = classify(*other, movers);
      JPH::AABox reach = other->GetWorldSpaceBounds();
      reach.ExpandBy(Vec3::sReplicate(speed_of(obstacle, Vec3::sZero()) * tick_));
      if (reach.Overlaps(box)) obstacles_.push_back(obstacle);
    }
    // Scenery has the last word.
    std::ranges::stable_partition(obstacles_, [](const Obstacle& obstacle) { return obstacle.body->IsDynamic(); });
  }

  std::vector<Touch> run() {
    if (next_stride() >= tick_) advance(tick_);  // So short a move needs a look only at its end.
    for (int strides = 1;; ++strides) {
      for (Obstacle& obstacle : obstacles_) meet(obstacle);
      if (stopped_ || time_ >= tick_ || strides == most_strides) break;
      advance(std::min(time_ + next_stride(), tick_));
    }
    if (deflected_ || time_ < tick_) {
      scene_.put(body_, pose_ * Pose{-body_.GetShape()->GetCenterOfMass()});
      scene_.set_twist(body_, twist_);
    }
    return std::move(touches_);
  }

 private:
  Obstacle classify(Body& other, std::span<const Mover> movers) const {
    using enum Obstacle::Kind;
    const auto driven = std::ranges::find(movers, &other, &Mover::body);
    if (driven != movers.end()) {
      return {&other, &*driven > &mover_ ? firm : passive, twist_between(driven->start, centre_of(other), tick_)};
    }
    if (other.IsSensor()) return {&other, passive, twist_of(other)};
    return {&other, other.IsDynamic() ? loose : firm, twist_of(other)};
  }

  /// The most that any point of the obstacle moves, as seen from something with this velocity.
  static float speed_of(const Obstacle& obstacle, Vec3 velocity) {
    const float spin = obstacle.path.angular.Length();
    return distance(obstacle.path.linear, velocity) + (spin > 0 ? spin * radius_of(*obstacle.body) : 0);
  }

  [[nodiscard]] float closing_speed(const Obstacle& obstacle) const {
    return speed_of(obstacle, twist_.linear) + twist_.angular.Length() * radius_;
  }

  /// Seconds in which nothing can be entered by more than a stride.
  [[nodiscard]] float next_stride() const {
    float seconds = tick_;
    for (const Obstacle& obstacle : obstacles_) {
      const float room = std::max(obstacle.gap, 0.0F) + stride_;
      const float speed = closing_speed(obstacle);
      if (speed * seconds > room) seconds = room / speed;
    }
    return seconds;
  }

  void advance(float until) {
    pose_ = advanced(pose_, twist_, until - time_);
    time_ = until;
  }

  void meet(Obstacle& obstacle) {
    const Pose place = advanced(centre_of(*obstacle.body), obstacle.path, time_ - tick_);
    const float margin = std::min(closing_speed(obstacle) * (tick_ - time_), look_ahead) + touching_gap;
    for (int pass = 0; pass < 4; ++pass) {  // A corner, or a blade laid flat, has several deep points.
      const auto surface = nearest(*body_.GetShape(), pose_, *obstacle.body->GetShape(), place, margin);
      obstacle.gap = surface ? surface->gap : margin;
      if (!surface) return;
      report(*obstacle.body, *surface);
      if (obstacle.kind == Obstacle::Kind::passive || surface->gap > -allowed_overlap_) return;
      if (obstacle.kind == Obstacle::Kind::loose) {
        // Jolt does not see a hand that is a sensor, so that one must do its own pushing at any speed.
        stopped_ |= collide(*obstacle.body, place, *surface, body_.IsSensor() ? 0 : solver_range / tick_);
        return;
      }
      collide(*obstacle.body, place, *surface, 0);
      push_out(*surface);
    }
  }

  void report(const Body& other, const Surface& surface) {
    if (std::ranges::find(touches_, &other, &Touch::other) != touches_.end()) return;
    const Vec3 arm = surface.point - pose_.position;
    const Vec3 meant = mover_.intent.at(arm);
    const Vec3 actual = twist_.at(arm);
    // Jolt acts on a contact that is about to close, and a bouncy body is then gone before the gap is.
    const float headed = time_ > 0 ? 0 : std::min(-meant.Dot(surface.normal) * tick_, 2 * solver_range);
    if (surface.gap > std::max(touching_gap, headed)) return;
    touches_.push_back({&other, surface, meant.LengthSq() > actual.LengthSq() ? meant : actual});
  }

  /// How far the mover's point goes along the normal for a unit of impulse.
  [[nodiscard]] float mobility(const Surface& surface) const {
    return inverse_mass_ + inverse_inertia_ * (surface.point - pose_.position).Cross(surface.normal).LengthSq();
  }

  [[nodiscard]] Twist response(const Surface& surface, float impulse) const {
    return {surface.normal * (impulse * inverse_mass_),
            (surface.point - pose_.position).Cross(surface.normal) * (impulse * inverse_inertia_)};
  }

  /// An inelastic impact, if the two are approaching faster than `least_speed`.
  bool collide(const Body& other, const Pose& place, const Surface& surface, float least_speed) {
    const Vec3 other_arm = surface.point - place.position;
    const float approach =
        (twist_of(other).at(other_arm) - twist_.at(surface.point - pose_.position)).Dot(surface.normal);
    if (approach <= least_speed) return false;
    float both = mobility(surface);
    if (other.IsDynamic()) {
      const Vec3 lever = other_arm.Cross(surface.normal);
      both += 1 / mass_of(other) + lever.Dot(other.GetInverseInertia().Multiply3x3(lever));
      scene_.bodies().AddImpulse(other.GetID(), surface.normal * (-approach / both),
                                 other.GetCenterOfMassPosition() + other_arm);
    }
    const Twist change = response(surface, approach / both);
    twist_ = {twist_.linear + change.linear, twist_.angular + change.angular};
    deflected_ = true;
    return true;
  }

  void push_out(const Surface& surface) {
    const float depth = std::min(-surface.gap - allowed_overlap_ / 2, stride_);
    pose_ = advanced(pose_, response(surface, depth / mobility(surface)), 1);
    deflected_ = true;
  }

  const Scene& scene_;
  const Mover& mover_;
  Body& body_;
  float tick_;
  float radius_;
  float stride_;
  float allowed_overlap_;
  float inverse_mass_;
  float inverse_inertia_;
  Pose pose_;
  Twist twist_;
  float time_ = 0;
  bool deflected_ = false;
  bool stopped_ = false;
  std::vector<Obstacle> obstacles_;
  std::vector<Touch> touches_;
};

}  // namespace

std::vector<Touch> sweep(const Scene& scene, std::span<const Mover> movers, std::size_t index, float tick) {
  Sweep retrace(scene, movers[index], tick);
  retrace.gather(movers);
  return retrace.run();
}

}  // namespace neonhold::grab
