#include "replay/rerun.hpp"

#include <format>

#include "content/content.hpp"
#include "core/temp_folder.hpp"
#include "game/level.hpp"
#include "replay/ranked.hpp"
#include "replay/recorder.hpp"
#include "replay/wire.hpp"

namespace neonhold::replay {
namespace {

constexpr std::size_t kMaxOrders = 1000000;

Layout layout_of(const Start& start, const Content& content) {
  const std::optional<ArenaId> arena = content.arenas.find(start.header.arena);
  expect(arena && is_sound(start.setup, content));
  if (start.setup.round) check_gates(*start.setup.round, *arena, content);
  return {*arena, start.boxes};
}

}  // namespace

RunResult result_in(const View& view, const Content& content) {
  const Stats& stats = view.stats;
  RunResult result{view.outcome,       view.tick,          view.score,        stats.waves,  {},
                   stats.damage_dealt, stats.damage_taken, stats.ticks_alive, stats.crystal};
  for (const EnemyId kind : content.enemies.ids()) {
    result.kills.emplace_back(content.enemies.name(kind), stats.kills[kind.index]);
  }
  return result;
}

RunResult result_of(const Game& game, const Content& content) {
  View view;
  game.peek(view);
  RunResult result = result_in(view, content);
  result.hash = game.hash();
  return result;
}

std::optional<std::string> other_rules(const ReplayHeader& header) {
  if (header.rules == rules_version()) return std::nullopt;
  return std::format("it was played under rules version {}, and these are version {}", header.rules, rules_version());
}

std::optional<std::string> other_content(const ReplayHeader& header, std::uint64_t content_hash) {
  if (header.content == content_hash) return std::nullopt;
  return std::format("it was played with changed content: its hash is {:016x}, not {:016x}", header.content,
                     content_hash);
}

std::optional<std::string> other_rules_or_content(const ReplayHeader& header, const Content& content) {
  return other_rules(header).or_else([&] { return other_content(header, content_hash(content)); });
}

bool feed(Game& game, const Content& content, Reader& reader, const std::function<bool(const Inputs&)>& allow,
          const std::function<bool()>& go_on) {
  std::vector<Event> events;
  const auto play = [&](const Inputs& inputs) {
    auto ordered = inputs.orders.begin();
    for (std::size_t tick = 0;; ++tick) {
      for (; ordered != inputs.orders.end() && ordered->after == tick; ++ordered) {
        expect(is_sound(ordered->order, content));
        game.order(ordered->order);
      }
      if (tick == inputs.ticks.size()) return true;
      if (!go_on()) return false;
      game.step(inputs.ticks[tick][0], inputs.ticks[tick][1]);
      game.take_events(events);
    }
  };
  bool going = true;
  reader.read_inputs([&](const Inputs& inputs) { return going = allow(inputs) && play(inputs); });
  return going;
}

std::unique_ptr<Game> rerun(const Content& content, Reader& reader, const std::filesystem::path& watchable) {
  const Start& start = reader.start();
  auto game = std::make_unique<Game>(content, build_level(content, layout_of(start, content)), start.setup);
  std::optional<Recorder> recorder;
  if (!watchable.empty()) recorder.emplace(*game, content, start.setup, start.header, std::vector{watchable});
  std::size_t orders = 0;
  const auto count_orders = [&](const Inputs& inputs) {
    expect_at_most(orders += inputs.orders.size(), kMaxOrders);
    return true;
  };
  feed(*game, content, reader, count_orders, [&] { return !game->over(); });
  if (recorder) recorder->finish_or_throw();
  return game;
}

std::unique_ptr<Playback> open_playback(const std::filesystem::path& file, const Content& content) {
  std::unique_ptr<Playback> playback;
  blaming(file, [&] {
    Reader reader(file);
    const std::string remark = reader.remark();
    if (!reader.views().empty()) {
      playback = std::make_unique<Playback>(std::move(reader), content, remark);
      return;
    }
    if (const auto reason = other_rules_or_content(reader.header(), content)) {
      throw BadReplay("it has only commands, which cannot be simulated here: " + *reason);
    }
    const TempFolder folder;  // The file stays readable for as long as it is open.
    rerun(content, reader, folder.path() / "run");
    playback = std::make_unique<Playback>(Reader(folder.path() / "run"), content, remark);
  });
  return playback;
}

}  // namespace neonhold::replay
