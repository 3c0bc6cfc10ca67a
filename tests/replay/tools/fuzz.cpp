// A libFuzzer target for all that reads a replay's bytes. See scripts/fuzz.
#include <cstdlib>

#include "content/content.hpp"
#include "core/random.hpp"
#include "replay/playback.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace neonhold::replay {
namespace {

/// It has some of the samples' names and lacks others.
Content small_content() {
  Content content;
  content.models.add("any");
  content.models[{0}].parts.resize(3);
  content.palette.add("pistol");
  content.weapons.add("pistol");
  content.weapons.add("rifle");
  content.enemies.add("orb", {.foe = FoeDef{.shields = ShieldsDef()}});
  content.enemies.add("suit", {.foe = FoeDef{.fencing = FencingDef()}});
  content.enemies.add("tetra", {.fly = FlyDef()});
  content.enemies.add("tick", {.fuse = FuseDef()});
  content.variants.add("blind");
  content.props.add("rifle");
  content.rigs.add("gunner");
  content.arenas.add("flat", {.stronghold = Stronghold{.gates = {Marker()}}});
  content.arenas.add("crossroads");
  content.modes.add("bastion", {.bastion = BastionDef()});
  content.modes.add("swarm");
  return content;
}

void require(bool holds) {
  if (!holds) std::abort();
}

void check_rig(const PlayerView& player, const std::vector<HandView>& hands, const Content& content) {
  require(player.def.index < content.rigs.size() && std::isfinite(length_squared(player.eye) + player.yaw));
  require(std::ranges::contains(player.weapons, player.weapon, &WeaponView::def));
  for (const WeaponView& weapon : player.weapons) require(weapon.def.index < content.weapons.size());
  require(hands.empty() || hands.size() == 2);
  for (const HandView& hand : hands) require(std::abs(glm::length(hand.pose.rotation) - 1) < 0.01F);
}

/// What a renderer relies on.
void check(const View& view, const Content& content) {
  check_rig(view.player, view.hands, content);
  if (view.bastion) check_rig(view.bastion->other.player, view.bastion->other.hands, content);
  require(content.modes[view.mode].bastion.has_value() == view.bastion.has_value());
  require(view.stats.kills.size() == content.enemies.size());
  require(std::ranges::is_sorted(view.enemies, {}, &EnemyView::def));
  for (const EnemyView& enemy : view.enemies) {
    require(enemy.def.index < content.enemies.size() && std::isfinite(length_squared(enemy.position)));
  }
  for (const FoeView& foe : view.foes) {
    require(content.enemies[foe.def].foe && foe.limbs.size() == foe.previous_limbs.size());
    require(foe.variant.value_or(VariantId()).index < content.variants.size());
  }
  for (const PropView& prop : view.props) require(prop.def.index < content.props.size());
  for (const ShotView& shot : view.shots) require(shot.material.index < content.palette.size());
  for (const Event& event : view.events) {
    require(event.enemy.index < content.enemies.size() && event.weapon.index < content.weapons.size());
    require(event.cause.kind != CauseKind::prop || event.cause.def < content.props.size());
  }
}

void read_all(std::string_view bytes, const Content& content) {
  Reader reader = Reader::of_bytes(bytes);
  is_sound(reader.start().setup, content);
  reader.read_inputs([&](const Inputs& inputs) {
    for (const Inputs::Ordered& ordered : inputs.orders) is_sound(ordered.order, content);
    return true;
  });
  Playback playback(std::move(reader), content);
  View view;
  for (const Tick tick : {0, 7, playback.ticks() / 2 + 1, playback.ticks() - 1, playback.ticks(), 1}) {
    playback.show(tick, tick - 30, view);
    check(view, content);
  }
}

/// Changes the inflated body of one chunk and gives it right checksums, or nothing behind them would be reached.
std::string with_a_changed_body(std::string_view bytes, Random& random) {
  std::vector<std::pair<std::size_t, ChunkHead>> chunks;
  for (std::size_t at = kPreambleBytes; at + kChunkHeadBytes <= bytes.size();) {
    const std::optional<ChunkHead> head = read_chunk_head(bytes.substr(at, kChunkHeadBytes));
    if (!head || at + kChunkHeadBytes + head->stored_bytes > bytes.size()) break;
    chunks.emplace_back(at, *head);
    at += kChunkHeadBytes + head->stored_bytes;
  }
  expect(!chunks.empty());
  auto [at, head] = chunks[random.below(chunks.size())];
  std::string body = inflate(head, bytes.substr(at + kChunkHeadBytes, head.stored_bytes));
  const std::size_t size = body.size();
  body.resize(size + 64);
  body.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(body.data()), size, body.size()));
  if (random.below(32) == 0) head.tick = static_cast<Tick>(random.bits() >> random.below(64));
  const std::string chunk = make_chunk(head.kind, head.tick, body);
  return std::string(bytes).replace(at, random.below(32) == 0 ? 0 : kChunkHeadBytes + head.stored_bytes, chunk);
}

}  // namespace
}  // namespace neonhold::replay

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  using namespace neonhold::replay;
  neonhold::Random random(seed);
  try {
    expect(random.below(8) != 0);
    const std::string changed = with_a_changed_body({reinterpret_cast<const char*>(data), size}, random);
    expect_at_most(changed.size(), most);
    std::ranges::copy(changed, data);
    return changed.size();
  } catch (const BadReplay&) {
    return LLVMFuzzerMutate(data, size, most);
  }
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace neonhold::replay;
  static const neonhold::Content content = small_content();
  try {
    read_all({reinterpret_cast<const char*>(data), size}, content);
    return 0;
  } catch (const BadReplay&) {
    return 0;
  }
}
