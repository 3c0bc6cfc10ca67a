#include "app/preview.hpp"

#include <charconv>
#include <ranges>

#include "content/animation.hpp"
#include "content/content.hpp"
#include "content/fields.hpp"
#include "render/picture.hpp"
#include "render/renderer.hpp"
#include "view/view.hpp"

namespace neonhold {
namespace {

constexpr float kWideView = 70;   // Degrees, as in play.
constexpr float kCloseView = 35;  // Degrees, for a framed model.
constexpr float kEyeHeight = 1.65F;
constexpr double kMaxTime = 3600;  // s

/// What to draw, and where it is best seen from.
struct Subject {
  Layout layout;
  std::optional<Exhibit> exhibit;
  Vec3 from{0, kEyeHeight, 0};
  Vec3 toward{0, kEyeHeight, -1};
  float field_of_view = kWideView;
};

Vec3 parse_point(const std::string& flag, const std::string& text) {
  std::vector<float> numbers;
  for (const auto word : std::views::split(text, ',')) {
    float number = 0;
    const char* last = word.data() + word.size();
    const auto [end, error] = std::from_chars(word.data(), last, number);
    numbers.push_back(error == std::errc{} && end == last ? number : kInfinity);
  }
  if (numbers.size() != 3 || !std::ranges::all_of(numbers, [](float x) { return std::abs(x) <= kCoordinate.high; })) {
    throw UserError(flag + " must be X,Y,Z, each from -10000 to 10000, not \"" + text + "\"");
  }
  return {numbers[0], numbers[1], numbers[2]};
}

std::vector<Pose> pose_model(const Model& model, const PreviewOptions& options) {
  if (options.animation.empty()) return part_poses(model, Animation{}, 0);
  const std::vector<std::string> names(std::from_range, model.animations | std::views::transform(&Animation::name));
  if (names.empty()) throw UserError("the model \"" + options.name + "\" has no animations");
  return part_poses(model, model.animations[parse_choice("--animation", options.animation, names)],
                    static_cast<float>(options.time));
}

Bounds bounds_of(const Model& model, const std::vector<Pose>& parts) {
  Bounds bounds;
  for (const MeshVertex& vertex : model.vertices) bounds.include(parts[vertex.part] * vertex.position);
  for (const MeshEdge& edge : model.edges) {
    for (const Vec3 end : {edge.from, edge.to}) bounds.include(parts[edge.part] * end);
  }
  return bounds.empty() ? Bounds{Vec3(0), Vec3(1)} : bounds;
}

/// From in front, above and to one side.
void frame(Subject& subject, const Bounds& bounds) {
  subject.toward = (bounds.low + bounds.high) / 2.0F;
  subject.from = subject.toward + glm::normalize(Vec3(0.6F, 0.38F, -1)) * glm::distance(bounds.low, bounds.high) * 1.5F;
  subject.field_of_view = kCloseView;
}

Subject arena_subject(const Content& content, ArenaId id) {
  const ArenaDef& arena = content.arenas[id];
  const Vec3 eye = arena.marker + kUp * kEyeHeight;
  return {.layout = {id}, .from = eye, .toward = eye + rotation_about(kUp, arena.marker_yaw) * kForward};
}

/// Scenery stands in a copy of the bare arena, where its lamps shine. Anything else is lifted clear of the floor.
Subject model_subject(Content& content, ModelId id, const PreviewOptions& options) {
  const Model& model = content.models[id];
  Exhibit exhibit{id, {}, pose_model(model, options)};
  ArenaDef arena = content.arenas[content.arenas.get("flat")];
  const Bounds bounds = bounds_of(model, exhibit.parts);
  const bool scenery = !model.solids.empty() || !model.lights.empty();
  if (!scenery) exhibit.pose.position.y = std::max(-bounds.low.y, 0.0F);

  Subject subject;
  if (!options.first_person) frame(subject, {exhibit.pose * bounds.low, exhibit.pose * bounds.high});
  if (scenery && options.animation.empty() && !options.first_person) {
    arena.model = id;
  } else {
    subject.exhibit = std::move(exhibit);
  }
  subject.layout.arena = content.arenas.add("", arena);
  return subject;
}

Subject choose_subject(Content& content, const PreviewOptions& options) {
  if (const auto arena = content.arenas.find(options.name)) {
    if (!options.animation.empty())
      throw UserError("--animation is for a model, and \"" + options.name + "\" is an arena");
    return arena_subject(content, *arena);
  }
  if (const auto model = content.models.find(options.name)) return model_subject(content, *model, options);
  std::vector<std::string> names(std::from_range, content.arenas.names());
  names.append_range(content.models.names());
  throw_unknown_name(names, options.name);
}

Camera camera_for(Subject subject, const PreviewOptions& options) {
  const Vec3 lift = subject.exhibit && !options.first_person ? subject.exhibit->pose.position : Vec3(0);
  if (!options.at.empty()) {
    subject.from = parse_point("--at", options.at) + lift;
    subject.field_of_view = kWideView;
  }
  if (!options.look_at.empty()) subject.toward = parse_point("--look-at", options.look_at) + lift;
  const float aspect = static_cast<float>(options.size.width) / static_cast<float>(options.size.height);
  return screen_camera(looking_at(subject.from, subject.toward), subject.field_of_view, aspect);
}

}  // namespace

int run_preview(const PreviewOptions& options, const ContentFolders& folders) {
  if (std::isnan(options.time) || options.time < 0 || options.time > kMaxTime)
    throw UserError("--time must be from 0 to 3600 s");
  Content content = load_content(folders);
  const Subject subject = choose_subject(content, options);
  const FrameRequest request{
      .camera = camera_for(subject, options), .first_person = options.first_person, .exhibit = subject.exhibit};
  View view{.tick = to_ticks(options.time)};
  view.player.weapon = content.rigs[view.player.def].first_weapon;

  const gpu::Device device;
  gpu::Image target(device, {.size = {static_cast<std::uint32_t>(options.size.width),
                                      static_cast<std::uint32_t>(options.size.height)}});
  Renderer renderer(device, content, subject.layout);
  renderer.observe(view);
  device.run([&](gpu::Commands& commands) { renderer.draw(commands, view, request, target); });
  write_png(read_picture(device, target), options.png);
  return 0;
}

}  // namespace neonhold
