#include "takes.hpp"

#include "core/files.hpp"
#include "game/level.hpp"
#include "replay/ranked.hpp"
#include "replay/recorder.hpp"

namespace neonhold::testing {
using namespace replay;

Hand mouse_hand(bool keys) {
  constexpr double kCount = 0.066;
  return [keys, random = Random(7), tremor = Vec2(), last = glm::dvec2()](Command& command, Tick tick) mutable {
    tremor = tremor * 0.9F + Vec2{random.between(-0.25F, 0.25F), random.between(-0.15F, 0.15F)};
    const glm::dvec2 counted = glm::round(glm::dvec2(Vec2(command.yaw(), command.pitch()) + tremor) / kCount) * kCount;
    const double share = 1 - (tick % 5) / 6.0 * random.unit();
    const glm::dvec2 turn(std::remainder(counted.x - last.x, 360), counted.y - last.y);
    last += turn * share;
    command.set_look(last.x, last.y);
    if (keys) command.set_move(glm::round(command.move() * 1.3F));
  };
}

Hand tracked_hands() {
  return [random = Random(7)](Command& command, Tick tick) mutable {
    const auto track = [&](Tracker& tracker, Vec3 middle, float metres, float degrees, float rate) {
      const float angle = static_cast<float>(to_seconds(tick)) * rate;
      const Vec3 sway(sin_degrees(angle), sin_degrees(angle * 0.7F), sin_degrees(angle * 1.3F));
      const Vec3 at = middle + sway * metres + random.in_ball() * 0.0004F;
      tracker.pose = PackedPose::pack({at, rotation_from_turn(sway * degrees + random.in_ball() * 0.05F)});
      tracker.tracked = true;
    };
    track(command.head, {0, 1.65F, 0}, 0.08F, 25, 110);
    track(command.hands[0], {-0.25F, 1.2F, -0.3F}, 0.15F, 40, 230);
    track(command.hands[1], {0.25F, 1.2F, -0.3F}, 0.25F, 60, 310);
    command.hands[1].squeeze(1, command.held(Button::fire) ? 1 : 0);
    command.stride = {static_cast<std::int16_t>(random.below(9)), static_cast<std::int16_t>(random.below(9))};
  };
}

Take::Take(const Content& content, const std::string& scenario, const Hand& hand,
           const std::function<void(const View&)>& seen) {
  static std::map<std::pair<const Content*, ArenaId>, std::shared_ptr<const Level>> levels;
  Scenario parsed = parse_scenario(scenario, content);
  Command first;
  if (Hand trial = hand) trial(first, 0);
  if (first.head.tracked) parsed.setup.player.hands = first;
  header = begin_run(content, parsed.setup, parsed.layout, Identity({1}).id(),
                     parsed.ranked ? std::nullopt : std::optional(Unranked::scenario));
  std::shared_ptr<const Level> own;
  std::shared_ptr<const Level>& level = parsed.layout.boxes.empty() ? levels[{&content, parsed.layout.arena}] : own;
  if (!level) level = build_level(content, parsed.layout);
  ScenarioRun run(content, parsed, {}, level);
  Recorder recorder(run.game(), content, parsed.setup, header, {file});
  for (View view; !run.done();) {
    Command command = run.prepare();
    if (hand) hand(command, run.game().tick());
    run.game().step(within_limits(command, header.vr));
    seen ? run.view(view) : run.game().take_events(view.events);
    if (seen) seen(view);
  }
  recorder.finish_or_throw();
  header = recorder.header();
}

std::string Take::bytes() const { return read_file(file, std::size_t{1} << 30); }

Forgery::Forgery(const std::string& upload) {
  Reader reader = Reader::of_bytes(upload);
  start = reader.start();
  reader.read_inputs([&](const Inputs& stretch) {
    inputs = stretch;
    return true;
  });
}

std::string Forgery::bytes() const {
  ReplayHeader header = start.header;
  const Tick ticks = header.result.ticks = static_cast<Tick>(inputs.ticks.size());
  return preamble() + make_chunk(ChunkKind::start, 0, encode(start)) +
         make_chunk(ChunkKind::commands, ticks, encode(inputs)) +
         make_chunk(ChunkKind::result, ticks, encode_result(header)) + make_chunk(ChunkKind::end, ticks, "");
}

}  // namespace neonhold::testing
