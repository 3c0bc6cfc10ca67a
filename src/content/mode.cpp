#include "content/mode.hpp"

#include "content/content.hpp"
#include "content/ranges.hpp"

namespace neonhold {
namespace {

void read_share(Fields& fields, WaveShare& share, const Content& content) {
  fields.require("enemy");
  fields.refer("enemy", share.enemy, content.enemies);
  if (content.enemies[share.enemy].foe && fields.has("enemy"))
    fields.fail("enemy", "endless waves need an enemy with [fly] or [walk]");
  fields.read("per_wave", share.per_wave, {1, 1024, ""});
  fields.read("first_wave", share.first_wave, {1, 1000, ""});
  fields.read("cap", share.cap, {1, 4096, ""});
}

void read_score(Fields& fields, ScoreDef& score) {
  constexpr Range kPoints{-1e6, 1e6, "points"};
  fields.read("wave", score.wave, kPoints);
  fields.read("damage_dealt", score.damage_dealt, kPoints);
  fields.read("second", score.second, kPoints);
  fields.read("damage_taken", score.damage_taken, kPoints);
  fields.read("kill", score.kill, kPoints);
  fields.read("crystal", score.crystal, kPoints);
}

void read_bastion(Fields& fields, BastionDef& bastion, const Content& content) {
  for (const auto* key : {"second_rig", "crystal", "console"}) fields.require(key);
  fields.refer("second_rig", bastion.second_rig, content.rigs);
  fields.read("swap_cooldown", bastion.swap_cooldown, kDuration);
  fields.read("respawn", bastion.respawn, kDuration);
  fields.read("gate_warning", bastion.gate_warning, kDuration);
  fields.read("crystal_health", bastion.crystal_health, kHealth);
  fields.read("crystal_radius", bastion.crystal_radius, {0.1, 3, "m"});
  fields.read("crystal_height", bastion.crystal_height, {0.5, 20, "m"});
  fields.refer("crystal", bastion.crystal, content.models);
  fields.refer("console", bastion.console, content.models);
  fields.read("button", bastion.button, {-3, 3, "m"});
  if (bastion.crystal_height <= 2 * bastion.crystal_radius) {
    fields.fail("crystal_height", "crystal_height must be over twice crystal_radius");
  }
}

void read_pacing(Fields& fields, ModeDef& mode) {
  fields.read("spawn_seconds", mode.spawn_seconds, kDuration);
  fields.read("spawn_distance", mode.spawn_distance, kDistance);
  fields.read("rest", mode.rest, kDuration);
  fields.read("patience", mode.patience, kDuration);
  fields.read("haste", mode.haste, kFraction);
  fields.read("stranded_seconds", mode.stranded_seconds, kDuration);
  fields.read("chargers", mode.chargers, {0, 1000, ""});
  fields.read("chargers_per_wave", mode.chargers_per_wave, {0, 100, ""});
  fields.read("contact_interval", mode.contact_interval, kDuration);
}

}  // namespace

void read_mode(Fields& fields, ModeDef& mode, const Content& content) {
  for (const auto* key : {"title", "arena", "rig"}) fields.require(key);
  fields.table("bastion", [&](Fields& inner) { read_bastion(inner, mode.bastion.emplace(), content); });
  fields.require_one_of({"share", "bastion"});
  fields.read("title", mode.title);
  fields.refer("arena", mode.arena, content.arenas);
  fields.refer("rig", mode.rig, content.rigs);
  if (!mode.bastion && fields.has("rig") && content.weapons[content.rigs[mode.rig].first_weapon].slot == 0) {
    fields.fail("rig", "endless waves need a rig whose first_weapon has a slot");
  }
  fields.tables("share", 16, [&](Fields& share) { read_share(share, mode.shares.emplace_back(), content); });
  fields.read("multiplier", mode.multiplier, {1, 64, ""});
  fields.read("enemy_health", mode.enemy_health, {0.01, 100, ""});
  fields.read("enemy_damage", mode.enemy_damage, {0, 100, ""});
  fields.read("marked", mode.marked, {0, 100, ""});
  read_pacing(fields, mode);
  fields.table("score", [&](Fields& score) { read_score(score, mode.score); });
}

}  // namespace neonhold
