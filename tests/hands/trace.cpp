#include "trace.hpp"

#include <nlohmann/json.hpp>
#include <sstream>

#include "playtest/trace.hpp"

namespace neonhold::testing {
namespace {

using Json = nlohmann::json;

// A NaN is written as null, which throws here.
Vec3 vector_of(const Json& list) { return {list.at(0).get<float>(), list.at(1).get<float>(), list.at(2).get<float>()}; }

Pose pose_of(const Json& object) {
  const Json& rotation = object.at("rotation");
  return {vector_of(object.at("at")), Quat(rotation.at(3).get<float>(), vector_of(rotation))};
}

Sample sample_of(const Json& line) {
  const Json& player = line.at("player");
  Sample sample{line.at("t"),          vector_of(player.at("at")),           vector_of(player.at("velocity")),
                player.at("grounded"), pose_of(line.at("hands").at("left")), pose_of(line.at("hands").at("right"))};
  for (const auto& [id, body] : line.at("bodies").items()) {
    sample.bodies[id] = {pose_of(body), vector_of(body.at("velocity")), body.at("held_by")};
  }
  return sample;
}

}  // namespace

Trace::Trace(const std::string& scenario, const Engine& engine, std::shared_ptr<const Level> level) {
  const Content& content = shipped_content();
  ScenarioRun run(content, parse_scenario("sample_every = 1\n" + scenario, content), engine, std::move(level));
  std::stringstream out;
  write_trace(run, content, out, false);
  for (std::string text; std::getline(out, text);) {
    const Json line = Json::parse(text);
    if (line.at("event") == "sample") {
      samples.push_back(sample_of(line));
    } else if (line.at("event") == "end") {
      hash = line.at("hash");
      damage_dealt = line.at("stats").at("damage_dealt");
    } else {
      events.push_back({line.at("t"), line.at("event"), line.value("id", ""), line.value("by", line.value("cause", "")),
                        line.value("amount", 0.0F)});
    }
  }
}

float Trace::most(double from, const std::function<float(const Sample&)>& measure) const {
  float highest = measure(last());
  for (const Sample& sample : samples) highest = sample.t >= from ? std::max(highest, measure(sample)) : highest;
  return highest;
}

std::vector<TracedEvent> Trace::all(const std::string& event) const {
  std::vector<TracedEvent> found = events;
  std::erase_if(found, [&](const TracedEvent& other) { return other.event != event; });
  return found;
}

std::vector<std::string> Trace::grabs() const {
  std::vector<std::string> found;
  for (const TracedEvent& line : events) {
    if (line.event == "grab" || line.event == "release") found.push_back(line.event + " " + line.id + " " + line.by);
  }
  return found;
}

std::string with_hands(double length, const std::string& player_keys) {
  return seconds(length) + player("hands = true\n" + player_keys);
}

std::string pose(double time, const std::string& which, Vec3 at, Vec3 turn) {
  return input(time, which + " = { at = " + text(at) + ", turn = " + text(turn) + " }");
}

std::string grip(double time, const std::string& hand, double amount) {
  return input(time, hand + " = { grip = " + number(amount) + " }");
}

std::string holding_rod(Vec3 at, Vec3 turn, const std::string& more) {
  return spawn("rod", at, "id = 'rod'\nturn = " + text(turn) + "\n" + more) + pose(0, "right", at, turn) +
         grip(0, "right", 1);
}

std::string every(double step, double from, double to, const std::function<std::string(double)>& entry) {
  std::string entries;
  for (int count = 0; from + count * step <= to + 1e-9; ++count) entries += entry(from + count * step);
  return entries;
}

std::string box_of(const std::string& kind, Vec3 at, Vec3 size) { return box(at, size) + "kind = '" + kind + "'\n"; }

float degrees_between(Quat a, Quat b) {
  const Quat difference = a * glm::conjugate(b);
  return 2 * atan2_degrees(glm::length(Vec3(difference.x, difference.y, difference.z)), std::abs(difference.w));
}

float degrees_between(Vec3 a, Vec3 b) { return atan2_degrees(glm::length(glm::cross(a, b)), glm::dot(a, b)); }

}  // namespace neonhold::testing
