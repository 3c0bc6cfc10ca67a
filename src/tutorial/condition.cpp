#include "tutorial/condition.hpp"

#include "content/content.hpp"
#include "content/fields.hpp"

namespace neonhold {
namespace {

bool among(Deed deed, std::initializer_list<Deed> deeds) { return std::ranges::contains(deeds, deed); }

/// Declares only the keys that the deed has a use for, so that any other is refused.
void read_filters(Fields& fields, Condition& condition, const Content& content) {
  using enum Deed;
  const Deed deed = condition.deed;
  if (among(deed, {fire, hit, kill, blocked})) fields.refer("weapon", condition.weapon, content.weapons);
  if (among(deed, {hit, kill, blocked, hurt})) fields.refer("enemy", condition.enemy, content.enemies);
  if (among(deed, {hit, kill, grab, two_hands})) fields.refer("prop", condition.prop, content.props);
  if (deed == hit && fields.has("head")) fields.read("head", condition.head.emplace());
  if (deed == strafe) fields.read("speed", condition.least, {0, 30, "m/s"});
  if (among(deed, {blast_jump, climb})) fields.read("rise", condition.least, {0, 50, "m"});
  if (deed == emp_ready) fields.read("enemies", condition.least, {0, 100000, ""});
  if (deed != grab) return;
  fields.read("beyond", condition.least, {0, 8, "m"});
  fields.read("within", condition.most, {0.5, 1000, "m"});
  if (condition.most <= condition.least) fields.fail("within", "within must be more than beyond");
}

}  // namespace

void read_condition(Fields& fields, Condition& condition, const Content& content) {
  if (!fields.has("deed")) fields.fail("deed", "a condition needs a deed");
  fields.choice("deed", condition.deed,
                {"reach",         "hop",    "strafe",  "blast_jump", "climb",   "fire",      "hit",         "kill",
                 "change_weapon", "refill", "deflect", "emp",        "grab",    "two_hands", "holster",     "swap",
                 "start_round",   "play",   "run_dry", "hurt",       "blocked", "emp_ready", "crystal_hurt"});
  fields.read("count", condition.count, {1, 10000, ""});
  if (condition.deed == Deed::strafe) fields.require("speed");
  read_filters(fields, condition, content);
}

}  // namespace neonhold
