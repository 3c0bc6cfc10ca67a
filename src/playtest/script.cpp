#include "playtest/script.hpp"

#include "content/fields.hpp"
#include "playtest/scenario.hpp"

namespace neonhold {
namespace {

constexpr std::array<std::pair<std::string_view, Button>, 12> kButtons{{{"fire", Button::fire},
                                                                        {"alt", Button::alt},
                                                                        {"jump", Button::jump},
                                                                        {"sprint", Button::sprint},
                                                                        {"crouch", Button::crouch},
                                                                        {"emp", Button::emp},
                                                                        {"swap", Button::swap},
                                                                        {"manual_hop", Button::manual_hop},
                                                                        {"grab", Button::grab},
                                                                        {"round", Button::round},
                                                                        {"teleport", Button::teleport},
                                                                        {"recentred", Button::recentred}}};

template <class Value, class... Limits>
void read_key(Fields& fields, std::string_view key, double time, Timeline<Value>& timeline, const Limits&... range) {
  Value value{};
  fields.read(key, value, range...);
  if (fields.has(key)) timeline.add(time, value);
}

void read_vector(Fields& fields, std::string_view key, double time, Timeline<glm::dvec3>& timeline,
                 const Range& range) {
  std::optional<Vec3> value;
  fields.read(key, value, range);
  if (value) timeline.add(time, *value);
}

}  // namespace

void PoseScript::read(Fields& fields, double time) {
  read_vector(fields, "at", time, at, kCoordinate);
  read_vector(fields, "turn", time, turn, kAngle);
  read_key(fields, "grip", time, grip, kFraction);
  read_key(fields, "trigger", time, trigger, kFraction);
  read_key(fields, "tracked", time, tracked);
}

void PoseScript::sort() {
  at.sort();
  turn.sort();
  grip.sort();
  trigger.sort();
  tracked.sort();
}

Tracker PoseScript::tracker(Tick tick, Vec3 resting_place) const {
  const Vec3 angles = glm::mod(turn.blended(tick, {}) + 180.0, 360.0) - 180.0;
  Tracker result{.pose = PackedPose::pack({at.blended(tick, resting_place), rotation_from_turn(angles)}),
                 .tracked = tracked.held(tick - 1).value_or(true)};
  result.squeeze(grip.held(tick - 1).value_or(0), trigger.held(tick - 1).value_or(0));
  return result;
}

void Script::read_entry(Fields& fields, const Content& content) {
  double time = 0;
  fields.read("t", time, kScenarioTime);
  read_key(fields, "move", time, move_, Range{-1e6, 1e6, ""});
  read_key(fields, "yaw", time, yaw_, Range{-1e9, 1e9, "degrees"});
  read_key(fields, "pitch", time, pitch_, Range{-90, 90, "degrees"});
  std::optional<WeaponId> weapon;
  fields.refer("weapon", weapon, content.weapons);
  if (weapon) slot_.add(time, content.weapons[*weapon].slot);
  for (std::size_t i = 0; i < kButtons.size(); ++i) read_key(fields, kButtons[i].first, time, buttons_[i]);
  fields.table("left", [&](Fields& pose) { hands_[0].read(pose, time); });
  fields.table("right", [&](Fields& pose) { hands_[1].read(pose, time); });
  fields.table("head", [&](Fields& pose) { head_.read(pose, time); });
}

void Script::finish(bool hands, float eye_height) {
  has_hands_ = hands;
  eye_height_ = eye_height;
  for (PoseScript& hand : hands_) hand.sort();
  head_.sort();
  move_.sort();
  yaw_.sort();
  pitch_.sort();
  slot_.sort();
  for (auto& button : buttons_) button.sort();
}

Command Script::command(Tick tick) const {
  Command command;
  command.set_move(move_.held(tick - 1).value_or(Vec2(0)));
  command.set_look(yaw_.blended(tick, 0), pitch_.blended(tick, 0));
  command.slot = static_cast<std::uint8_t>(slot_.held(tick - 1).value_or(0));
  for (std::size_t i = 0; i < kButtons.size(); ++i)
    command.set(kButtons[i].second, buttons_[i].held(tick - 1).value_or(false));
  if (!has_hands_) return command;
  for (std::size_t side = 0; side < hands_.size(); ++side)
    command.hands[side] = hands_[side].tracker(tick, kRestingHands[side]);
  if (!head_.at.empty() || !head_.turn.empty()) command.head = head_.tracker(tick, kUp * eye_height_);
  return command;
}

}  // namespace neonhold
