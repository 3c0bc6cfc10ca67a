#include "replay/sampler.hpp"

#include "content/content.hpp"

namespace neonhold::replay {
namespace {

// Ticks between frames. Each divides the next, and the length of a recorder's block.
constexpr Tick kPlayerPeriod = 2;
constexpr Tick kFoePeriod = 6;
constexpr Tick kHordePeriod = 12;

// The nearest so many. Together they keep three seconds within kMaxCells.
constexpr std::size_t kMaxShots = 512;
constexpr std::size_t kMaxProps = 1024;
constexpr std::size_t kMaxFoes = 128;
constexpr std::size_t kMaxListed = 1024;
constexpr Cell kMaxEvents = 32768;
constexpr std::size_t kMaxCells = 16000000;

Vec3 place_of(const auto& item) {
  if constexpr (requires { item.pose; }) {
    return item.pose.position;
  } else {
    return item.position;
  }
}

/// The indices of the `most` that are nearest to `eye`, in order of id.
template <class Item>
std::vector<std::uint32_t> nearest(const std::vector<Item>& items, Vec3 eye, std::size_t most) {
  std::vector<std::uint64_t> keys(items.size());  // What to sort by, and below it the index.
  const auto key = [](std::uint32_t order, std::uint32_t index) { return std::uint64_t{order} << 32 | index; };
  for (std::uint32_t i = 0; i < items.size(); ++i) {
    keys[i] = key(std::bit_cast<std::uint32_t>(length_squared(place_of(items[i]) - eye)), i);
  }
  if (keys.size() > most) std::ranges::nth_element(keys, keys.begin() + static_cast<std::ptrdiff_t>(most));
  keys.resize(std::min(keys.size(), most));
  for (std::uint64_t& each : keys) each = key(items[each & UINT32_MAX].id, each & UINT32_MAX);
  std::ranges::sort(keys);
  return {keys.begin(), keys.end()};
}

template <class Item>
void put(Table& table, Cell id, Item& item) {
  table.add_row(id, [&](std::vector<Cell>& cells) {
    Lanes lanes(cells);
    transfer(lanes, item);
  });
}

/// A horde can have thousands of these in one tick.
bool is_of_an_enemy(const Event& event) {
  constexpr std::array kKinds{EventKind::spawn,  EventKind::damage, EventKind::kill,   EventKind::warn,
                              EventKind::attack, EventKind::impact, EventKind::explode};
  return std::ranges::contains(kKinds, event.kind);
}

}  // namespace

std::string encode(const ViewTables& tables) {
  Wire wire;
  wire.put_varint(tables.size());
  for (const Table& table : tables) table.write(wire);
  return wire.written();
}

ViewTables decode_views(std::string_view body) {
  Wire wire(body);
  ViewTables tables;
  std::size_t budget = kMaxCells;
  const std::size_t count = wire.take_varint();
  expect(count <= tables.size());
  for (Table& table : std::span(tables).first(count)) table = Table::read(wire, budget);
  wire.expect_end();
  return tables;
}

bool Sampler::is_due(Tick tick) { return tick % kPlayerPeriod == 0; }

Table& Sampler::start_frame(Sheet sheet) {
  Table& table = tables_.at(std::to_underlying(sheet));
  table.start_frame(tick_);
  return table;
}

template <class Item>
void Sampler::put_list(Sheet sheet, std::span<Item> items) {
  Table& table = start_frame(sheet);
  for (Cell index = 0; Item& item : items.first(std::min(items.size(), kMaxListed))) put(table, index++, item);
}

template <class Item>
void Sampler::put_nearest(Sheet sheet, std::vector<Item>& items, std::size_t most) {
  Table& table = start_frame(sheet);
  for (const std::uint32_t index : nearest(items, eye_, most)) {
    Item& item = items[index];
    if constexpr (std::same_as<Item, ShotView>) fly(item, item.fired_at - tick_);
    if constexpr (std::same_as<Item, EnemyView>) item.lean = content_.enemies[item.def].fly ? Vec3(0) : item.lean;
    put(table, static_cast<Cell>(item.id), item);
  }
}

void Sampler::sample(View& view, bool last) {
  tick_ = view.tick;
  eye_ = view.player.eye;
  View run{.outcome = view.outcome,
           .wave = view.wave,
           .enemies_left = view.enemies_left,
           .enemies_marked = view.enemies_marked,
           .next_wave_in = view.next_wave_in,
           .stats = view.stats,
           .score = view.score,
           .directed = view.directed};  // A copy, as the run's result must not be rounded.
  put_list(Sheet::run, std::span(&run, 1));
  put_list<int>(Sheet::kills, run.stats.kills);
  put_rig(kOwnRig, view.player, view.hands);
  put_bastion(view.bastion);
  put_nearest(Sheet::shots, view.shots, kMaxShots);
  put_list<EmpView>(Sheet::emps, view.emps);
  put_nearest(Sheet::props, view.props, kMaxProps);
  put_list<GrabView>(Sheet::grabs, view.grabs);
  put_nearest(Sheet::holsters, view.holsters, kMaxListed);
  if (last || tick_ % kFoePeriod == 0) put_foes(view.foes);
  if (last || tick_ % kHordePeriod == 0) put_nearest(Sheet::enemies, view.enemies, kMaxRecordedEnemies);
}

void Sampler::put_rig(const RigSheets& sheets, PlayerView& player, std::vector<HandView>& hands) {
  put_list(sheets.player, std::span(&player, 1));
  put_list<WeaponView>(sheets.weapons, player.weapons);
  put_list<Vec3>(sheets.arc, player.teleport.arc);
  put_list<HandView>(sheets.hands, hands);
}

void Sampler::put_bastion(std::optional<BastionView>& bastion) {
  if (!bastion) return;
  put_list(Sheet::bastion, std::span(&*bastion, 1));
  put_rig(kOtherRig, bastion->other.player, bastion->other.hands);
  put_list<WaveView>(Sheet::waves, bastion->waves);
}

void Sampler::put_foes(std::vector<FoeView>& foes) {
  Table& bodies = start_frame(Sheet::foes);
  Table& limbs = start_frame(Sheet::limbs);
  for (const std::uint32_t index : nearest(foes, eye_, kMaxFoes)) {
    FoeView& foe = foes[index];
    put(bodies, static_cast<Cell>(foe.id), foe);
    for (std::size_t part = 0; part < std::min(foe.limbs.size(), kMaxLimbs); ++part) {
      Limb limb{foe.limbs[part]};
      put(limbs, limb_id(foe.id, part), limb);
    }
  }
}

void Sampler::hear(std::span<const Event> events) {
  Table& table = tables_.at(std::to_underlying(Sheet::events));
  for (Event event : events) {
    if (events_ == 0) table.start_frame(0);
    if (events_ < (is_of_an_enemy(event) ? kMaxEvents : 2 * kMaxEvents)) put(table, events_++, event);
  }
}

ViewTables Sampler::take() {
  events_ = 0;
  return std::exchange(tables_, {});
}

}  // namespace neonhold::replay
