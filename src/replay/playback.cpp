#include "replay/playback.hpp"

#include "content/content.hpp"
#include "replay/mend.hpp"

namespace neonhold::replay {
namespace {

constexpr std::size_t kMaxRows = 4096;  // Of a frame. No recorder writes more.

Renumbering renumbering(const Names& then, const Content& content) {
  const Names today = names_in(content);
  Renumbering numbers;
  for (std::size_t catalog = 0; catalog < then.size(); ++catalog) {
    for (const std::string& name : then.at(catalog)) {
      numbers.at(catalog).emplace_back(find_name(today.at(catalog), name));
    }
  }
  // An enemy that is gone is played by one of the horde, which needs nothing more than a place.
  const std::vector<EnemyId> kinds = content.enemies.ids();
  const auto stand_in = std::ranges::find_if(kinds, [&](EnemyId kind) { return !content.enemies[kind].foe; });
  if (stand_in != kinds.end()) {
    std::ranges::replace(numbers.at(std::to_underlying(Listed::enemies)), std::optional<std::uint16_t>(),
                         stand_in->index);
  }
  return numbers;
}

/// Through four places a frame apart, `share` of the way from the second to the third: a Catmull-Rom spline.
void follow_path(const std::array<Vec3, 4>& path, float share, float seconds, bool banks, EnemyView& enemy) {
  const auto& [before, from, to, after] = path;
  const Vec3 slope = (to - before) / 2.0F;
  const Vec3 bend = before - 2.5F * from + 2.0F * to - after / 2.0F;
  const Vec3 twist = (after - before) / 2.0F + 1.5F * (from - to);
  enemy.position = from + (slope + (bend + twist * share) * share) * share;
  enemy.velocity = (slope + (2.0F * bend + 3.0F * twist * share) * share) / seconds;
  if (banks) enemy.lean = glm::mix(before - 2.0F * from + to, from - 2.0F * to + after, share) / square(seconds);
}

/// Its places in the four frames. Where it is missing, or the frames are not evenly spaced, it goes straight on.
std::array<Vec3, 4> path_of(Row row, const auto& frames, Tick period) {
  const Vec3 from = enemy_position(row);
  const auto place = [&](const Frame& frame, int steps, Vec3 otherwise) {
    const Row found = frame.tick == frames.from.tick + steps * period ? frame.find(row.front()) : Row();
    return found.empty() ? otherwise : enemy_position(found);
  };
  const Vec3 to = place(frames.to, 1, 2.0F * from - place(frames.before, -1, from));
  return {place(frames.before, -1, 2.0F * from - to), from, to, place(frames.after, 2, 2.0F * to - from)};
}

}  // namespace

Playback::Playback(Reader reader, const Content& content, std::string remark)
    : reader_(std::move(reader)),
      content_(content),
      remark_(std::move(remark)),
      layout_{content.arenas.find(reader_.header().arena).value_or(content.arenas.get("flat")), reader_.start().boxes},
      numbers_(renumbering(reader_.start().names, content)) {
  if (reader_.views().empty()) throw BadReplay("the replay has no Views");
}

Playback::Block Playback::load(std::size_t index) {
  Block block{decode_views(reader_.body(reader_.views()[index]))};
  Table& events = block.tables.at(std::to_underlying(Sheet::events));
  for (const Frame& frame : events.frames()) {
    expect_at_most(block.events.size() + frame.size(), std::size_t{1} << 16);
    for (std::size_t row = 0; row < frame.size(); ++row) {
      Event& event = block.events.emplace_back();
      const bool known = unpack({}, frame.row(row), event);
      if (!known && event.cause.kind == CauseKind::prop) event.cause = {CauseKind::fall, event.cause.by_player};
    }
  }
  events = {};
  std::ranges::stable_sort(block.events, {}, &Event::tick);
  return block;
}

void Playback::load_around(Tick tick) {
  const std::vector<Reader::Chunk>& chunks = reader_.views();
  const auto found = std::ranges::lower_bound(chunks, tick, {}, [](const auto& chunk) { return chunk.head.tick; });
  const std::size_t middle = std::min<std::size_t>(found - chunks.begin(), chunks.size() - 1);
  if (middle == middle_) return;
  middle_.reset();
  frames_ = {};
  std::erase_if(blocks_, [&](const auto& entry) { return entry.first + 1 < middle || entry.first > middle + 1; });
  for (std::size_t index = middle > 0 ? middle - 1 : 0; index <= std::min(middle + 1, chunks.size() - 1); ++index) {
    if (!blocks_.contains(index)) blocks_[index] = load(index);
    for (std::size_t sheet = 0; sheet < kSheets; ++sheet) {
      frames_.at(sheet).append_range(blocks_[index].tables.at(sheet).frames());
    }
  }
  for (const std::vector<Frame>& frames : frames_) expect(std::ranges::is_sorted(frames, {}, &Frame::tick));
  middle_ = middle;
}

Playback::Around Playback::around(Sheet sheet) const {
  const std::vector<Frame>& frames = frames_.at(std::to_underlying(sheet));
  const std::ptrdiff_t next = std::ranges::upper_bound(frames, now_, {}, &Frame::tick) - frames.begin();
  const auto frame = [&](std::ptrdiff_t index) {
    if (index < 0 || index >= std::ssize(frames)) return Frame();
    expect_at_most(frames[index].size(), kMaxRows);
    return frames[index];
  };
  return {frame(next - 2), frame(next - 1), frame(next), frame(next + 1)};
}

template <class Item>
bool Playback::unpack(const Around& frames, Row from, Item& item) const {
  const Tick period = frames.to.tick - frames.from.tick;
  const float share_a_tick = period > 0 ? 1.0F / static_cast<float>(period) : 0;
  const float share = static_cast<float>(now_ - frames.from.tick) * share_a_tick;
  Lanes lanes({from, frames.to.find(from.front()), now_, share, share_a_tick}, numbers_);
  transfer(lanes, item);
  return lanes.complete();
}

template <class Item>
void Playback::unpack_one(Sheet sheet, Item& item) const {
  const Around frames = around(sheet);
  expect(frames.from.size() == 1);
  unpack(frames, frames.from.row(0), item);
}

template <class Item>
void Playback::unpack_all(Sheet sheet, std::vector<Item>& items) const {
  const Around frames = around(sheet);
  items.clear();
  for (std::size_t row = 0; row < frames.from.size(); ++row) {
    Item& item = items.emplace_back();
    if constexpr (requires { item.id; }) item.id = frames.from.row(row).front();
    if (!unpack(frames, frames.from.row(row), item)) items.pop_back();
  }
}

void Playback::show(Tick tick, Tick since, View& view) {
  now_ = view.tick = std::clamp(tick, 0, reader_.ticks());
  load_around(now_);
  unpack_one(Sheet::run, view);
  show_kills(view.stats.kills);
  show_rig(kOwnRig, view.player, view.hands);
  view.bastion.reset();
  if (around(Sheet::bastion).from.size() > 0) {
    BastionView& bastion = view.bastion.emplace(BastionView());
    unpack_one(Sheet::bastion, bastion);
    show_rig(kOtherRig, bastion.other.player, bastion.other.hands);
    unpack_all(Sheet::waves, bastion.waves);
  }
  show_shots(view.shots);
  unpack_all(Sheet::emps, view.emps);
  unpack_all(Sheet::props, view.props);
  unpack_all(Sheet::grabs, view.grabs);
  unpack_all(Sheet::holsters, view.holsters);
  unpack_all(Sheet::foes, view.foes);
  for (FoeView& foe : view.foes) show_limbs(foe);
  show_enemies(view.enemies);
  view.events = events_after(since);
  mend(view, reader_.header().mode, layout_.arena, content_);
}

void Playback::show_rig(const RigSheets& sheets, PlayerView& player, std::vector<HandView>& hands) const {
  unpack_one(sheets.player, player);
  unpack_all(sheets.weapons, player.weapons);
  unpack_all(sheets.arc, player.teleport.arc);
  unpack_all(sheets.hands, hands);
}

void Playback::show_kills(std::vector<int>& kills) const {
  std::vector<int> recorded;
  unpack_all(Sheet::kills, recorded);
  const auto& numbers = numbers_.at(std::to_underlying(Listed::enemies));
  kills.assign(content_.enemies.size(), 0);
  for (std::size_t kind = 0; kind < std::min(recorded.size(), numbers.size()); ++kind) {
    if (numbers[kind]) kills[*numbers[kind]] = std::min(kills[*numbers[kind]], INT32_MAX / 2) + recorded[kind];
  }
}

/// One that was fired between two frames is only in the second.
void Playback::show_shots(std::vector<ShotView>& shots) const {
  const Around frames = around(Sheet::shots);
  shots.clear();
  const auto add = [&](Row row) {
    ShotView shot{.id = static_cast<EntityId>(row.front())};
    unpack({}, row, shot);
    fly(shot, now_ - shot.fired_at);
    if (shot.fired_at <= now_ && shot.velocity != Vec3(0)) shots.push_back(shot);
  };
  for (std::size_t row = 0; row < frames.from.size(); ++row) {
    if (now_ == frames.from.tick || !frames.to.find(frames.from.row(row).front()).empty()) add(frames.from.row(row));
  }
  for (std::size_t row = 0; row < frames.to.size() && now_ > frames.from.tick; ++row) {
    if (frames.from.find(frames.to.row(row).front()).empty()) add(frames.to.row(row));
  }
}

void Playback::show_limbs(FoeView& foe) const {
  const Around frames = around(Sheet::limbs);
  for (std::size_t part = 0; part < kMaxLimbs; ++part) {
    const Row row = frames.from.find(limb_id(foe.id, part));
    if (row.empty()) return;
    Limb limb;
    unpack(frames, row, limb);
    foe.limbs.push_back(limb.pose);
    foe.previous_limbs.push_back(limb.previous);
  }
}

void Playback::show_enemies(std::vector<EnemyView>& enemies) const {
  const Around frames = around(Sheet::enemies);
  std::vector<EntityId> killed;  // Since the last frame. They go at that very tick.
  for (const Event& event : events_after(frames.from.tick)) {
    if (event.kind == EventKind::kill && !content_.enemies[event.enemy].fuse) killed.push_back(event.id);
  }
  std::ranges::sort(killed);
  const Tick gap = frames.to.tick - frames.from.tick;
  const Tick period = std::max(gap > 0 ? gap : frames.from.tick - frames.before.tick, 1);
  const float share = std::min(static_cast<float>(now_ - frames.from.tick) / static_cast<float>(period), 1.0F);
  enemies.clear();
  for (std::size_t index = 0; index < frames.from.size(); ++index) {
    const Row row = frames.from.row(index);
    EnemyView enemy{.id = static_cast<EntityId>(row.front())};
    if (!unpack(frames, row, enemy) || std::ranges::binary_search(killed, enemy.id)) continue;
    const bool banks = content_.enemies[enemy.def].fly.has_value();
    follow_path(path_of(row, frames, period), share, static_cast<float>(to_seconds(period)), banks, enemy);
    enemies.push_back(enemy);
  }
}

/// A block has those that were heard while it was open, which may be a few ticks after they happened.
std::vector<Event> Playback::events_after(Tick since) const {
  std::vector<Event> events;
  for (const auto& [index, block] : blocks_) {
    const auto after = [&](Tick tick) { return std::ranges::upper_bound(block.events, tick, {}, &Event::tick); };
    events.insert(events.end(), after(std::min(since, now_)), after(now_));
  }
  return events;
}

}  // namespace neonhold::replay
