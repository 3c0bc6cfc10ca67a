#include "playtest/script.hpp"

#include "content/fields.hpp"
#include "playtest/scenario.hpp"

namespace neonhold {
namespace {

constexpr std::array<std::pair<std::string_view, Button>, 8> kButtons{{{"fire", Button::fire},
                                                                      {"alt", Button::alt},
                                                                      {"jump", Button::jump},
                                                                      {"sprint", Button::sprint},
                                                                      {"crouch", Button::crouch},
                                                                      {"emp", Button::emp},
                                                                      {"swap", Button::swap},
                                                                      {"manual_hop", Button::manual_hop}}};

template <class Value, class... Limits>
void read_key(Fields& fields, std::string_view key, double time, Timeline<Value>& timeline, const Limits&... range) {
  Value value{};
  fields.read(key, value, range...);
  if (fields.has(key)) timeline.add(time, value);
}

}  // namespace

void refuse_unbuilt(Fields& fields, std::string_view key, const std::string& feature) {
  if (fields.has(key)) fields.fail(key, std::string(key) + " needs " + feature + ", which this version does not have");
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
  for (const auto* pose : {"left", "right", "head"}) refuse_unbuilt(fields, pose, "tracked hands");
}

void Script::finish() {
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
  for (std::size_t i = 0; i < kButtons.size(); ++i) command.set(kButtons[i].second, buttons_[i].held(tick - 1).value_or(false));
  return command;
}

}  // namespace neonhold
