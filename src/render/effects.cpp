#include "render/effects.hpp"

namespace neonhold::render {
namespace {

constexpr std::size_t kMaxOfEach = 2048;
constexpr std::size_t kMaxBlasts = 24;  // Each may cover the whole picture.
constexpr std::size_t kMaxFlashes = 96;
constexpr double kFlashInterval = 0.4;  // s between large flashes: under three a second.
constexpr float kLeastShare = 0.4F;
constexpr float kClutterSeconds = 0.8F;
constexpr std::uint32_t kMaxShards = 128;

template <class List, class Item>
void keep(List& list, double now, const Item& item, std::size_t limit) {
  if (list.size() == limit) list.pop_front();
  list.emplace_back(now, item);
}

template <class List>
void forget_old(List& list, double now) {
  while (!list.empty() && list.front().first + list.front().second.life < now - 0.1) list.pop_front();
}

/// Visits each item that is alive now, with its age as a share of its life.
template <class List, class Visit>
void each_alive(const List& list, double now, const Visit& visit) {
  for (const auto& [born, item] : list) {
    const float progress = static_cast<float>(now - born) / item.life;
    if (progress > -1e-4F && progress < 1) visit(item, std::max(progress, 0.0F));
  }
}

template <class List>
std::vector<Emitter> visible(const List& list, const Moment& moment) {
  std::vector<Emitter> emitters;
  emitters.reserve(list.size());
  each_alive(list, moment.now, [&](Emitter emitter, float progress) {
    emitter.age = progress * emitter.life;
    if (moment.sees(emitter.at, 4 + emitter.speed)) emitters.push_back(emitter);
  });
  return emitters;
}

}  // namespace

Effects::Effects(const Content& content, const Layout& layout, const Meshes& meshes)
    : content_(content),
      stronghold_(content.arenas[layout.arena].stronghold),
      meshes_(meshes),
      emp_light_(render::light_of(content.palette[content.palette.get("emp")])),
      shatters_(content.enemies.size()) {}

void Effects::reset() {
  for (auto* list : {&sparks_, &rings_}) list->clear();
  for (auto& list : shatters_) list.clear();
  flashes_.clear();
  blasts_.clear();
  variants_.clear();
  random_ = Random(0);
  last_large_flash_ = -1;
  clutter_ = 0;
}

void Effects::observe(const View& view, const RenderOptions& options) {
  const double now = to_seconds(view.tick);
  limit_flashes_ = options.flash_limit;
  flash_strength_ = options.reduced_flashes ? kReducedFlash : 1;
  eye_ = view.player.eye;
  clutter_ *= std::exp(-std::abs(static_cast<float>(now - std::exchange(observed_, now))) / kClutterSeconds);
  for (const FoeView& foe : view.foes) {
    if (foe.variant) variants_[foe.id] = *foe.variant;
  }
  for (const Event& event : view.events) {
    now_ = to_seconds(event.tick - 1);
    if (options.particles && !start_for_bastion(event, view)) start(event, view);
  }
  std::erase_if(variants_,
                [&](const auto& entry) { return !std::ranges::contains(view.foes, entry.first, &FoeView::id); });
  for (auto* list : {&sparks_, &rings_}) forget_old(*list, now);
  for (auto& list : shatters_) forget_old(list, now);
  forget_old(flashes_, now);
  forget_old(blasts_, now);
}

void Effects::start(const Event& event, const View& view) {
  switch (event.kind) {
    case EventKind::spawn: arrive(event); break;
    case EventKind::impact: impact(event); break;
    case EventKind::damage: wound(event); break;
    case EventKind::kill:
      if (!content_.enemies[event.enemy].fuse) shatter(event);  // One with a fuse lies there until it blows up.
      break;
    case EventKind::explode: explode(event); break;
    case EventKind::deflect: deflect(event, view.player.weapon); break;
    case EventKind::attack:
      if (content_.enemies[event.enemy].gun) flash({{event.at, 1.1F, light_of(event.enemy), 6, random_.unit()}, 4});
      break;
    case EventKind::emp: allow_large_flash(); break;
    default: break;
  }
}

void Effects::arrive(const Event& event) {
  if (length_squared(event.at - eye_) > square(kEnemySight)) return;
  emit(rings_, {.at = event.at,
                .direction = kUp,
                .speed = 1.6F,
                .color = light_of(event.enemy) * 0.5F,
                .life = 0.7F,
                .width = 0.08F});
}

void Effects::impact(const Event& event) {
  const Vec3 light = light_of(event.cause);
  const Vec3 normal = unit_or(event.direction, kUp);
  const Vec3 at = event.at + normal * 0.04F;
  emit(sparks_, {.at = at, .direction = normal, .speed = 6, .color = light * 1.5F, .life = 0.45F, .width = 0.014F});
  emit(rings_, {.at = at, .direction = normal, .speed = 0.3F, .color = light, .life = 0.3F, .width = 0.03F});
  flash({{at, 0.5F, light, 5, random_.unit()}, 2.5F, 0.14F});
}

void Effects::wound(const Event& event) {
  const Vec3 back = -unit_or(event.direction, Vec3(0)) * 0.5F;
  const float share = make_room(event.at, 0.015F);
  emit(sparks_, {.at = event.at,
                 .direction = back,
                 .speed = 10,
                 .color = Vec3(3.5F),
                 .life = 0.35F,
                 .width = 0.018F,
                 .shimmer = 1,
                 .share = share * share});
}

void Effects::shatter(const Event& event) {
  const Vec3 light = light_of(event.enemy);
  const float radius = content_.enemies[event.enemy].radius;
  const float share = make_room(event.at, 0.04F);
  emit(shatters_[event.enemy.index], {.at = event.at,
                                      .direction = limit_length(event.direction, 14),
                                      .speed = 7,
                                      .life = 0.8F + 0.7F * share,
                                      .share = std::sqrt(share)});
  emit(sparks_, {.at = event.at,
                 .direction = limit_length(event.direction * 0.04F, 0.5F),
                 .speed = 13,
                 .color = light * 1.5F,
                 .life = 0.7F,
                 .width = 0.008F,
                 .share = share});
  flash({{event.at, radius * 3, light * 1.3F * share, 4, random_.unit()}, 5, 0.16F});
}

void Effects::explode(const Event& event) {
  const Vec3 light = light_of(event.cause);
  const float radius = event.amount;
  const bool large = allow_large_flash();
  const float share = std::max(make_room(event.at, 0.4F), large ? 0.5F : 0.0F);
  const Vec3 above = event.at + kUp * 0.05F;
  if (random_.unit() < share * 2) {
    keep(blasts_, now_,
         Blast{{event.at, radius * 0.75F, light * (large ? 1.5F : 0.5F), 0, random_.between(0, 50)}, 0.6F}, kMaxBlasts);
    emit(rings_, {.at = above, .direction = kUp, .speed = radius, .color = light, .life = 0.55F, .width = 0.16F});
  }
  emit(sparks_,
       {.at = above,
        .direction = kUp * 0.4F,
        .speed = radius * 4.5F,
        .color = light * 1.5F,
        .life = 1.1F,
        .width = 0.03F,
        .share = share},
       large ? 6 : 2);
  if (large) flash({{above + kUp * 0.5F, radius * 0.8F, light * 3.0F * share, 9, random_.unit()}, radius * 2.2F, 0.3F});
  if (event.cause.kind == CauseKind::enemy) {
    emit(shatters_[event.cause.def], {.at = event.at, .speed = 16, .life = 0.7F + 0.6F * share, .share = share * 0.7F});
  }
}

void Effects::deflect(const Event& event, WeaponId blade) {
  const Vec3 light = light_of(Cause{.def = blade.index}) + 1.0F;
  const Vec3 direction = unit_or(event.direction, kForward);
  const Vec3 at = event.at + direction * 1.1F;  // The shot turns too near the eye to be seen there.
  emit(rings_, {.at = at, .direction = direction, .speed = 0.6F, .color = light, .life = 0.3F, .width = 0.03F});
  emit(sparks_, {.at = at, .direction = direction * 0.5F, .speed = 6, .color = light, .life = 0.3F, .width = 0.012F},
       3);
  flash({{at, 0.45F, light * 1.5F, 4, 0.125F}, allow_large_flash() ? 5.0F : 0.0F, 0.14F});
}

float Effects::make_room(Vec3 at, float size) {
  const float share = limit_flashes_ ? 1 / (1 + square(clutter_)) : 1;
  clutter_ += size * std::sqrt(share) / (1 + length_squared(at - eye_) / 150);
  return share;
}

bool Effects::allow_large_flash() {
  if (limit_flashes_ && now_ - last_large_flash_ < kFlashInterval) return false;
  last_large_flash_ = now_;
  return true;
}

void Effects::emit(Born<Emitter>& list, Emitter emitter, int copies) {
  // The same particles from fewer emitters: the GPU pays for all of an emitter's, however few it shows.
  const float chance = emitter.share / kLeastShare;
  emitter.share = std::max(emitter.share, kLeastShare);
  for (int copy = 0; copy < copies; ++copy) {
    if (chance < 1 && random_.unit() >= chance) continue;
    emitter.seed = static_cast<std::uint32_t>(random_.bits());
    keep(list, now_, emitter, kMaxOfEach);
  }
}

void Effects::flash(const Flash& flash) { keep(flashes_, now_, flash, kMaxFlashes); }

Vec3 Effects::light_of(EnemyId enemy) const {
  return render::light_of(content_.palette[content_.enemies[enemy].material]);
}

Vec3 Effects::light_of(const Cause& cause) const {
  if (cause.kind == CauseKind::enemy) return light_of(EnemyId{cause.def});
  if (cause.kind != CauseKind::weapon && cause.kind != CauseKind::deflect) return emp_light_;
  return render::light_of(content_.palette[content_.weapons[WeaponId{cause.def}].material]);
}

void Effects::gather(const View& view, const Moment& moment, Scene& scene) const {
  scene.sparks.append_range(visible(sparks_, moment));
  scene.rings.append_range(visible(rings_, moment));
  for (const EnemyId id : content_.enemies.ids()) {
    Mesh mesh = meshes_[content_.enemies[id].model];
    mesh.edges.count = std::min(mesh.edges.count, kMaxShards);
    scene.shatters.push_back({mesh, visible(shatters_[id.index], moment)});
  }
  each_alive(flashes_, moment.now, [&](Flash flash, float progress) {
    flash.glow.color *= flash_strength_ * square(1 - progress);
    flash.glow.radius *= 0.7F + 0.5F * progress;
    scene.glows.push_back(flash.glow);
    if (flash.light_radius > 0) scene.lights.push_back({flash.glow.at, flash.light_radius, flash.glow.color});
  });
  each_alive(blasts_, moment.now, [&](Blast blast, float progress) {
    blast.ball.radius *= 1 - 0.85F * square(square(1 - progress));
    blast.ball.progress = progress;
    scene.blasts.push_back(blast.ball);
  });
  gather_emps(view, moment, scene);
}

void Effects::gather_emps(const View& view, const Moment& moment, Scene& scene) const {
  const EmpDef& emp_def = content_.rigs[view.player.def].emp;
  for (const EmpView& emp : view.emps) {
    const float earlier = std::min(moment.seconds_before / emp_def.growth, emp.progress);
    const float radius = std::max(emp.radius - emp_def.radius * earlier, 0.01F);
    scene.emps.push_back({emp.centre, radius, emp_light_, emp.progress - earlier});
    scene.lights.push_back(
        {emp.centre + kUp * 3.0F, radius * 1.5F + 4, emp_light_ * emp.progress * (1 - emp.progress)});
  }
}

}  // namespace neonhold::render
