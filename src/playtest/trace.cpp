#include "playtest/trace.hpp"

#include <nlohmann/json.hpp>
#include <ostream>
#include <utility>

#include "core/hash.hpp"

namespace neonhold {
namespace {

using Json = nlohmann::ordered_json;

/// To a millionth, which spares the reader a float's stray digits. Adding 0 turns -0 into 0.
double number(double value) { return std::round(value * 1e6) / 1e6 + 0.0; }
Json json(Vec3 v) { return {number(v.x), number(v.y), number(v.z)}; }
Json json(Quat q) { return {number(q.x), number(q.y), number(q.z), number(q.w)}; }

const char* name_of(EnemyState state) {
  static constexpr std::array kNames{"idle",  "advance", "warn",   "charge", "veer",   "strafe",  "shoot", "lit",
                                     "dying", "chase",   "attack", "attack", "attack", "stagger", "die"};
  return kNames.at(std::to_underlying(state));
}

const char* name_of(PropState state) {
  return std::array{"loose", "held", "idle", "fixed"}.at(std::to_underlying(state));
}

Json body(Vec3 at, Quat rotation, Vec3 velocity, float health, const char* state, const Json& held_by = Json::array()) {
  return {{"at", json(at)}, {"rotation", json(rotation)}, {"velocity", json(velocity)}, {"health", number(health)},
          {"state", state}, {"held_by", held_by}};
}

Quat heading(Vec3 velocity, const ScenarioSpawn& spawn) {
  return velocity == Vec3(0) ? spawn.order.pose.rotation : rotation_from_turn(turn_toward(velocity));
}

Json by_kind(const std::vector<int>& counts, const Content& content) {
  Json object = Json::object();
  for (const EnemyId kind : content.enemies.ids()) object[content.enemies.name(kind)] = counts[kind.index];
  return object;
}

void write_line(std::ostream& out, Tick tick, const char* event, const Json& fields) {
  Json whole{{"t", to_seconds(tick)}, {"event", event}};
  whole.update(fields);
  out << whole.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

class Tracer {
 public:
  Tracer(ScenarioRun& run, const Content& content, std::ostream& out) : run_(run), content_(content), out_(out) {
    run_.game().peek(view_);
    for (const PropView& prop : view_.props) kinds_[prop.id] = content_.props.name(prop.def);
    for (const HolsterView& holster : view_.holsters) kinds_[holster.id] = "holster";
  }

  void spawned(Tick tick, bool quiet) {
    for (const auto& [id, kind, at] : run_.spawned()) {
      kinds_[id] = kind;
      if (!quiet) line(tick, "spawn", {{"id", id_of(id, kind)}, {"kind", kind}, {"at", json(at)}});
    }
  }

  void event(const Event& event) {
    const auto write = [&](const char* name, const Json& fields) { line(event.tick, name, fields); };
    const auto kind = [&] { return content_.enemies.name(event.enemy); };
    const auto damage = [&](const std::string& id) {
      write("damage", {{"id", id},
                       {"amount", number(event.amount)},
                       {"cause", cause(event.cause)},
                       {"part", event.head ? "head" : "body"}});
    };
    switch (event.kind) {
      case EventKind::wave_start: return write("wave_start", {{"wave", static_cast<int>(event.amount)}});
      case EventKind::wave_end: return write("wave_end", {{"wave", static_cast<int>(event.amount)}});
      case EventKind::spawn:
        if (content_.enemies[event.enemy].foe) kinds_[event.id] = kind();
        return write("spawn", {{"id", id_of(event.id, kind())}, {"kind", kind()}, {"at", json(event.at)}});
      case EventKind::fire: return write("fire", {{"weapon", content_.weapons.name(event.weapon)}});
      case EventKind::damage: return damage(id_of(event.id, kind()));
      case EventKind::hurt: return damage("player");
      case EventKind::crystal_hurt: return damage("crystal");
      case EventKind::block: return write("block", {{"at", json(event.at)}, {"id", id_of(event.id, kind())}});
      case EventKind::stagger: return write("stagger", {{"id", id_of(event.id, kind())}, {"kind", kind()}});
      case EventKind::swap: return write("swap", {{"rig", rig_of(event.id)}});
      case EventKind::death: return write("down", {{"rig", rig_of(event.id)}, {"cause", cause(event.cause)}});
      case EventKind::respawn: return write("respawn", {{"rig", rig_of(event.id)}});
      case EventKind::round_start: return write("round_start", Json::object());
      case EventKind::round_stop: return write("round_stop", Json::object());
      case EventKind::kill:
        return write("kill", {{"id", id_of(event.id, kind())}, {"kind", kind()}, {"cause", cause(event.cause)}});
      case EventKind::explode: return write("explode", {{"at", json(event.at)}, {"cause", cause(event.cause)}});
      case EventKind::deflect: return write("deflect", {{"at", json(event.at)}});
      case EventKind::emp: return write("emp", {{"at", json(event.at)}});
      case EventKind::warn: return write("warn", {{"id", id_of(event.id, kind())}, {"kind", kind()}});
      case EventKind::attack: return write("attack", {{"id", id_of(event.id, kind())}, {"kind", kind()}});
      case EventKind::grab: return write("grab", {{"id", id_of(event.id)}, {"by", id_of(event.by)}});
      case EventKind::release: return write("release", {{"id", id_of(event.id)}, {"by", id_of(event.by)}});
      default: return;  // Only pictures and sounds need the rest.
    }
  }

  void sample() {
    run_.game().peek(view_);
    std::vector<int> alive(content_.enemies.size());
    for (const EnemyView& enemy : view_.enemies) alive[enemy.def.index] += enemy.health > 0 ? 1 : 0;
    Json fields{{"player", player()}, {"hands", hands()}, {"alive", by_kind(alive, content_)}, {"bodies", bodies()}};
    if (view_.bastion) fields.update(bastion());
    line(view_.tick, "sample", fields);
  }

 private:
  void line(Tick tick, const char* event, const Json& fields) { write_line(out_, tick, event, fields); }

  [[nodiscard]] std::string id_of(EntityId id, const std::string& kind) const {
    const auto named = run_.named().find(id);
    return named != run_.named().end() ? named->second.id : kind + "#" + std::to_string(id);
  }

  /// Of a prop, a socket or a climbable box.
  [[nodiscard]] std::string id_of(EntityId id) const {
    const auto kind = kinds_.find(id);
    return id_of(id, kind != kinds_.end() ? kind->second : "climbable");
  }

  [[nodiscard]] std::string id_of(const Holder& holder) const {
    if (holder.kind == Holder::Kind::socket) return id_of(holder.id);
    return holder.kind == Holder::Kind::left ? "left" : "right";
  }

  [[nodiscard]] std::string rig_of(EntityId id) const {
    const ModeDef& mode = content_.modes[view_.mode];
    return content_.rigs.name(id == kPlayerEntity ? mode.rig : mode.bastion->second_rig);
  }

  [[nodiscard]] Json bastion() const {
    const PlayerView& other = view_.bastion->other.player;
    const Pose& hand = view_.bastion->other.hands.back().pose;
    return {{"crystal", number(view_.bastion->crystal)},
            {"other",
             {{"rig", content_.rigs.name(other.def)},
              {"at", json(other.feet)},
              {"health", number(other.health)},
              {"right", {{"at", json(hand.position)}, {"rotation", json(hand.rotation)}}}}}};
  }

  [[nodiscard]] std::string cause(Cause cause) const {
    if (cause.kind == CauseKind::prop) return content_.props.name({cause.def});
    if (cause.kind == CauseKind::weapon) return content_.weapons.name({cause.def});
    if (cause.kind == CauseKind::enemy) return content_.enemies.name({cause.def});
    return std::array{"", "", "deflect", "emp", "lava", "fall", "stranded"}.at(std::to_underlying(cause.kind));
  }

  [[nodiscard]] Json player() const {
    const PlayerView& player = view_.player;
    Json ammo = Json::object();
    for (const WeaponView& weapon : player.weapons) ammo[content_.weapons.name(weapon.def)] = number(weapon.pool);
    return {{"at", json(player.feet)},
            {"velocity", json(player.velocity)},
            {"grounded", player.grounded},
            {"health", number(player.health)},
            {"weapon", content_.weapons.name(player.weapon)},
            {"ammo", ammo},
            {"emp", player.emp_charges},
            {"rig", content_.rigs.name(player.def)}};
  }

  /// With no tracked hands, they are where such hands would start.
  [[nodiscard]] Json hands() const {
    const Pose space{view_.player.feet, rotation_about(kUp, view_.player.yaw)};
    const auto hand = [&](std::size_t side) {
      const Pose pose = view_.hands.empty() ? space * Pose{kRestingHands.at(side), {}} : view_.hands[side].pose;
      return Json{{"at", json(pose.position)}, {"rotation", json(pose.rotation)}};
    };
    return {{"left", hand(0)}, {"right", hand(1)}};
  }

  [[nodiscard]] Json holders_of(EntityId id) const {
    std::vector<std::string> names;
    for (const GrabView& grab : view_.grabs) {
      if (grab.id == id) names.push_back(id_of(grab.by));
    }
    std::ranges::sort(names);
    return names;
  }

  [[nodiscard]] Json bodies() const {
    Json::object_t object;  // Appended to directly: ids are unique, and its search by key is linear.
    const auto& named = run_.named();
    for (const EnemyView& enemy : view_.enemies) {
      const auto found = named.find(enemy.id);
      if (found == named.end() || content_.enemies[enemy.def].foe) continue;
      const Vec3 way = content_.enemies[enemy.def].walk ? level(enemy.velocity) : enemy.velocity;
      object.emplace_back(found->second.id, body(enemy.position, heading(way, *found->second.spawn), enemy.velocity,
                                                 enemy.health, name_of(enemy.state)));
    }
    for (const FoeView& foe : view_.foes) {
      const auto found = named.find(foe.id);
      if (found == named.end()) continue;
      const auto living = std::ranges::find(view_.enemies, foe.id, &EnemyView::id);
      const float health = living != view_.enemies.end() ? living->health : 0;
      object.emplace_back(found->second.id, body(foe.pose.position, foe.pose.rotation, foe.velocity, health,
                                                 name_of(foe.state), holders_of(foe.id)));
    }
    for (const ShotView& shot : view_.shots) {
      const auto found = named.find(shot.id);
      if (found == named.end()) continue;
      object.emplace_back(found->second.id,
                          body(shot.position, heading(shot.velocity, *found->second.spawn), shot.velocity, 0,
                               shot.kind == ShotKind::deflected ? "deflected" : "flying"));
    }
    for (const PropView& prop : view_.props) {
      const auto found = named.find(prop.id);
      if (found == named.end()) continue;
      object.emplace_back(found->second.id, body(prop.pose * content_.props[prop.def].anchor(), prop.pose.rotation,
                                                 prop.velocity, 0, name_of(prop.state), holders_of(prop.id)));
    }
    return object;
  }

  ScenarioRun& run_;
  const Content& content_;
  std::ostream& out_;
  View view_;
  std::map<EntityId, std::string> kinds_;  // Of what a hand or socket can take, and of sockets.
};

}  // namespace

void write_trace(ScenarioRun& run, const Content& content, std::ostream& out, bool quiet) {
  Tracer tracer(run, content, out);
  Game& game = run.game();
  std::vector<Event> events;
  const auto write_events = [&] {
    game.take_events(events);
    if (quiet) return;
    for (const Event& event : events) tracer.event(event);
  };
  const Tick period = run.scenario().sample_every;
  bool sampled = false;
  do {
    const Command command = run.prepare();
    write_events();
    tracer.spawned(game.tick(), quiet);
    if (run.done()) break;  // A scenario of no length.
    game.step(command);
    write_events();
    sampled = period > 0 && game.tick() % period == 0;
    if (sampled) tracer.sample();
  } while (!run.done() && out);
  if (!sampled) tracer.sample();
  write_end_line(game, content, out);
}

void write_end_line(const Game& game, const Content& content, std::ostream& out) {
  View view;
  game.peek(view);
  const Stats& stats = view.stats;
  write_line(out, view.tick, "end",
             {{"outcome", std::array{"time", "lost", "won"}.at(std::to_underlying(view.outcome))},
              {"score", view.score.total},
              {"stats",
               {{"waves", stats.waves},
                {"kills", by_kind(stats.kills, content)},
                {"damage_dealt", number(stats.damage_dealt)},
                {"damage_taken", number(stats.damage_taken)},
                {"seconds", to_seconds(stats.ticks_alive)}}},
              {"hash", hash_text(game.hash())}});
}

}  // namespace neonhold
