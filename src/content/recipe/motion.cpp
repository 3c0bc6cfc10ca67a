#include "content/recipe/motion.hpp"

#include <algorithm>
#include <format>

#include "content/recipe/limits.hpp"

namespace neonhold::recipe {
namespace {

constexpr std::size_t kMaxParts = 64;  // With the root.
constexpr std::size_t kMaxNamed = 64;  // Markers, and animations.
constexpr std::size_t kMaxKeys = 256;
constexpr float kShortestKeyGap = 0.0005F;  // s

template <class Named>
std::vector<std::string> names_of(const std::vector<Named>& all) {
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const Named& one : all) names.push_back(one.name);
  return names;
}

template <class Named>
std::string read_new_name(Fields& fields, const std::vector<Named>& others) {
  std::string name;
  fields.require("name");
  fields.read("name", name);
  if (find_name(names_of(others), name)) fields.fail("name", std::format("the name {:?} is already taken", name));
  return name;
}

void add_part(Fields& fields, Model& model) {
  ModelPart part{read_new_name(fields, model.parts), Vec3(0), read_part(fields, "parent", model)};
  fields.read("pivot", part.pivot, kOffset);
  model.parts.push_back(std::move(part));
}

void add_marker(Fields& fields, Model& model) {
  ModelMarker marker{read_new_name(fields, model.markers), Vec3(0), read_part(fields, "part", model)};
  fields.read("at", marker.at, kOffset);
  model.markers.push_back(std::move(marker));
}

void add_key(Fields& fields, AnimationTrack& track, float seconds) {
  Keyframe key{0, Vec3(0), Vec3(0)};
  fields.require("time");
  // Compared as a float: 0.7 in the file is a little more than the 0.7F that `seconds` became.
  fields.read("time", key.time, {0, 3600, "s"});
  if (key.time > seconds) fields.fail("time", std::format("time is past the animation's end at {} s", seconds));
  fields.read("move", key.move, kOffset);
  fields.read("turn", key.turn, kAngle);
  if (fields.has("time") && !track.keys.empty() && key.time < track.keys.back().time + kShortestKeyGap) {
    fields.fail("time", "each key's time must be later than the last one's");
  }
  track.keys.push_back(key);
}

void add_track(Fields& fields, Animation& animation, const Model& model) {
  AnimationTrack track{read_part(fields, "part", model)};
  fields.require("keys");
  fields.tables("keys", kMaxKeys, [&](Fields& key) { add_key(key, track, animation.seconds); });
  if (!track.keys.empty()) animation.tracks.push_back(std::move(track));
}

void add_animation(Fields& fields, Model& model) {
  Animation animation{read_new_name(fields, model.animations)};
  fields.read("seconds", animation.seconds, {0.01, 600, "s"});
  fields.read("loop", animation.loop);
  fields.tables("track", kMaxParts, [&](Fields& track) { add_track(track, animation, model); });
  model.animations.push_back(std::move(animation));
}

}  // namespace

void read_motion(Fields& fields, Model& model) {
  model.parts[0].pivot = Vec3(0);
  fields.read("pivot", model.parts[0].pivot, kOffset);
  fields.tables("part", kMaxParts - 1, [&](Fields& part) { add_part(part, model); });
  fields.tables("marker", kMaxNamed, [&](Fields& marker) { add_marker(marker, model); });
  fields.tables("animation", kMaxNamed, [&](Fields& animation) { add_animation(animation, model); });
}

std::uint16_t read_part(Fields& fields, std::string_view key, const Model& model) {
  return static_cast<std::uint16_t>(fields.choice(key, names_of(model.parts)).value_or(0));
}

}  // namespace neonhold::recipe
