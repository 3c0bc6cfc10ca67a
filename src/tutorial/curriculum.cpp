#include "tutorial/curriculum.hpp"

#include "content/content.hpp"
#include "content/ranges.hpp"
#include "content/sources.hpp"
#include "core/sunflower.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kMostSteps = 100;
constexpr std::size_t kMostSpawns = 200;  // In one step.
constexpr std::size_t kMostTitleLetters = 24;
constexpr std::size_t kMostTextLetters = 220;  // Four lines, which is what the headset's panel holds.
constexpr std::string_view kBlanks = " \t\r\n";

std::size_t letters_in(std::string_view utf8) {
  return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xc0) != 0x80; });
}

/// A weapon's name stands for its slot's key.
Verb verb_named(Fields& fields, std::string_view key, std::string_view name, const Content& content) {
  std::vector<std::string> names{"move", "forward", "left", "right", "look", "jump",        "sprint", "crouch",
                                 "fire", "alt",     "emp",  "swap",  "grab", "next_weapon", "pause"};
  if (const auto index = find_name(names, name)) return static_cast<Verb>(*index);
  for (const WeaponId weapon : content.weapons.ids()) {
    const int slot = content.weapons[weapon].slot;
    if (slot < 1 || slot > kNamedSlots) continue;
    if (content.weapons.find(name) == weapon) return slot_verb(slot);
    names.push_back(content.weapons.name(weapon));
  }
  fields.fail(key, "there is no control {" + std::string(name) + "}; " + suggest_name(names, name));
}

Sentence read_sentence(Fields& fields, std::string_view key, const Content& content) {
  std::string text;
  fields.read(key, text);
  if (letters_in(text) > kMostTextLetters) fields.fail(key, "over the limit of 220 letters");
  Sentence sentence;
  for (std::size_t end = 0, at = 0; (at = text.find_first_not_of(kBlanks, end)) != std::string::npos;) {
    Word& word = sentence.emplace_back(Word{.joined = at == end && at > 0});
    if (text[at] != '{') {
      end = text.find_first_of(std::string(kBlanks) + '{', at);
      word.text = text.substr(at, end - at);
      continue;
    }
    end = text.find('}', at);
    if (end == std::string::npos) fields.fail(key, "a { has no }");
    word.control = verb_named(fields, key, text.substr(at + 1, end++ - at - 1), content);
  }
  return sentence;
}

void read_title(Fields& fields, std::string& title) {
  fields.require("title");
  fields.read("title", title);
  if (letters_in(title) > kMostTitleLetters) fields.fail("title", "over the limit of 24 letters");
}

void read_wording(Fields& fields, Wording& wording, const Content& content) {
  read_title(fields, wording.title);
  fields.require("text");
  wording.screen = read_sentence(fields, "text", content);
  wording.hands = read_sentence(fields, "hands_text", content);
  if (!fields.has("hands_text")) wording.hands = wording.screen;
  if (fields.has("text") && wording.screen.empty() && wording.hands.empty()) fields.fail("text", "it says nothing");
}

void read_spawns(Fields& fields, std::vector<SpawnOrder>& spawns, const Content& content) {
  SpawnOrder order;
  int count = 1;
  float spread = 0;
  fields.require_one_of({"enemy", "prop"});
  fields.refer("enemy", order.enemy, content.enemies);
  fields.refer("prop", order.prop, content.props);
  fields.require("at");
  read_pose(fields, order.pose, kPosition);
  fields.read("idle", order.idle);
  fields.read("health", order.health, kHealth);
  fields.read("count", count, {1, kMostSpawns, ""});
  fields.read("spread", spread, {0, 50, "m"});
  if (spawns.size() + count > kMostSpawns) fields.fail("count", "over the limit of 200 things in a step");
  for (int i = 0; i < count; ++i) spawns.emplace_back(order).pose.position += sunflower(i, count) * spread;
}

/// Why the step could never be done, or be done by waiting.
std::optional<std::string> fault_of(const StepDef& step, const TutorialDef& tutorial, const Content& content) {
  using enum Deed;
  const Condition& goal = step.goal;
  const ModeDef& mode = content.modes[tutorial.mode];
  const auto spawns = [&](const auto& wanted) { return std::ranges::any_of(step.spawns, wanted); };
  if (goal.passive()) return "waiting can bring this about, so it is only for hints";
  if (goal.deed == reach && !step.place) return "a step to reach a place needs `place`";
  if (goal.deed == start_round && !tutorial.round) return "the tutorial has no [round] to start";
  if (goal.deed == swap && !mode.bastion) return "this mode has only one rig";
  if (goal.deed == emp && content.rigs[mode.rig].emp.charges == 0) return "this mode has no EMP";
  if ((goal.deed == hit || goal.deed == kill) &&
      !spawns([&](const SpawnOrder& spawn) { return spawn.enemy && (!goal.enemy || spawn.enemy == goal.enemy); })) {
    return "the step spawns no such enemy";
  }
  if (goal.deed == deflect && !spawns([&](const SpawnOrder& spawn) {
        return spawn.enemy && !spawn.idle && content.enemies[*spawn.enemy].gun;
      })) {
    return "the step spawns no enemy that shoots";
  }
  if (goal.prop && !spawns([&](const SpawnOrder& spawn) { return spawn.prop == goal.prop; })) {
    return "the step spawns no such prop";
  }
  return std::nullopt;
}

void read_step(Fields& fields, TutorialDef& tutorial, const Content& content) {
  StepDef& step = tutorial.steps.emplace_back();
  read_wording(fields, step.wording, content);
  fields.read("place", step.place, kPosition);
  fields.require("goal");
  fields.table("goal", [&](Fields& goal) { read_condition(goal, step.goal, content); });
  fields.tables("spawn", kMostSpawns, [&](Fields& spawn) { read_spawns(spawn, step.spawns, content); });
  const Vec3 start = content.arenas[tutorial.layout.arena].marker;
  if (step.place && glm::length(level(*step.place - start)) > tutorial.range)
    fields.fail("place", "this is out of the tutorial's range");
  if (const auto fault = fault_of(step, tutorial, content); fault && fields.has("goal")) fields.fail("goal", *fault);
}

void read_ground(Fields& fields, TutorialDef& tutorial, const Content& content) {
  if (!fields.has("mode")) fields.fail("mode", "a tutorial needs a mode");
  fields.refer("mode", tutorial.mode, content.modes);
  const ModeDef& mode = content.modes[tutorial.mode];
  tutorial.layout.arena = mode.arena;
  fields.refer("arena", tutorial.layout.arena, content.arenas);
  const ArenaDef& arena = content.arenas[tutorial.layout.arena];
  if (arena.lava_radius) fields.fail("arena", "a tutorial needs an arena with no lava, which could kill the player");
  if (mode.bastion && !arena.stronghold) fields.fail("arena", "this arena has no crystal");
  fields.read("range", tutorial.range, {5, 500, "m"});
  fields.tables("box", kMaxBoxes, [&](Fields& box) { read_box(box, tutorial.layout.boxes.emplace_back()); });
  if (mode.bastion) fields.table("round", [&](Fields& round) { read_round(round, tutorial.round.emplace(), content); });
  if (tutorial.round) check_gates(*tutorial.round, tutorial.layout.arena, content);
}

void read_tutorial(Fields& fields, TutorialDef& tutorial, const Content& content) {
  read_ground(fields, tutorial, content);
  for (const auto* key : {"step", "ending"}) fields.require(key);
  fields.tables("step", kMostSteps, [&](Fields& step) { read_step(step, tutorial, content); });
  fields.table("ending", [&](Fields& ending) { read_wording(ending, tutorial.ending, content); });
}

void read_hint(Fields& fields, HintDef& hint, const Content& content) {
  read_wording(fields, hint.wording, content);
  if (fields.has("bastion")) fields.read("bastion", hint.bastion.emplace());
  for (auto [key, condition] : {std::pair{"when", &hint.when}, std::pair{"learned", &hint.learned}}) {
    fields.require(key);
    fields.table(key, [&](Fields& table) {
      read_condition(table, *condition, content);
      if (condition->deed == Deed::reach) table.fail("deed", "a hint has no place to reach");
    });
  }
}

}  // namespace

std::optional<TutorialId> Curriculum::tutorial_for(ModeId mode, const Content& content) const {
  std::optional<TutorialId> alike;
  for (const TutorialId id : tutorials.ids()) {
    if (tutorials[id].mode == mode) return id;
    if (!alike && content.modes[tutorials[id].mode].rig == content.modes[mode].rig) alike = id;
  }
  return alike;
}

Curriculum load_curriculum(const Content& content) {
  const ContentSources sources(content.folders);
  Curriculum curriculum;
  sources.list("tutorials", curriculum.tutorials);
  sources.read_each("tutorials", curriculum.tutorials,
                    [&](Fields& fields, TutorialDef& def) { read_tutorial(fields, def, content); });
  sources.list("hints", curriculum.hints);
  sources.read_each("hints", curriculum.hints, [&](Fields& fields, HintDef& def) { read_hint(fields, def, content); });
  return curriculum;
}

}  // namespace neonhold
