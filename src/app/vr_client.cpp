#include "app/vr_client.hpp"

#include <SDL3/SDL_events.h>
#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_timer.h>

#include <print>

#include "app/state_log.hpp"

namespace neonhold {
namespace {

constexpr Uint32 kIdleFrame = 30;  // ms
constexpr float kHoverStrength = 0.15F;
constexpr float kHoverSeconds = 0.015F;
constexpr float kCutBlink = 0.3F;  // s

gpu::DeviceOptions device_options(const Window& window, const xr::Runtime& runtime) {
  gpu::DeviceOptions options = window.device_options();
  options.broker = &runtime;
  return options;
}

}  // namespace

VrClient::VrClient(const Content& content, const RunOptions& options, std::optional<PixelSize> size)
    : window_(size),
      device_(device_options(window_, runtime_)),
      headset_(runtime_, device_, profile_.settings().vr.resolution),
      visor_(device_),
      pilot_(headset_, profile_.settings().vr),
      shell_(device_, content, profile_, pilot_, options),
      beside_(window_, device_, shell_),
      logging_(SDL_GetHintBoolean("NEONHOLD_LOG", false)) {
  pilot_.attach(shell_);
  while (commands_.size() < kFramesInFlight) commands_.emplace_back(device_);
  shell_.hooks().calibrate_height = [this] {
    const float offset = pilot_.steering().calibrate();
    if (!shell_.settings().vr.seated) shell_.settings().vr.height_offset = offset;
    pilot_.comfort().blink(kCutBlink);
  };
}

void VrClient::frame(EventQueue& events) {
  const std::optional<xr::Frame> frame = headset_.begin_frame(shell_.settings().vr.left_handed);
  if (headset_.ended()) shell_.quit();
  for (SDL_Event event; events.next(event);) beside_.handle(event);
  advance(frame ? frame->sample : xr::Sample{.seconds = kIdleFrame / 1000.0});
  if (frame && frame->eyes) draw(*frame->eyes);
  frame ? headset_.end_frame() : SDL_Delay(kIdleFrame);
  beside_.draw(visor_);
  if (logging_) std::println(stderr, "{}", state());
}

void VrClient::advance(const xr::Sample& sample) {
  pilot_.sense(sample);
  const xr::Steering& steering = pilot_.steering();
  if (const auto hand = panels_.work(shell_, sample, steering.head()))
    pilot_.pulse(*hand, kHoverStrength, kHoverSeconds);
  const bool waits = shell_.playing() && !sample.focused;  // For the player to put the headset on.
  beside_.follow(sample.seconds, shell_.advance(waits ? 0 : sample.seconds));

  const auto seconds = static_cast<float>(sample.seconds);
  if (perch_.follow(shell_.footage() != nullptr ? std::optional(shell_.viewpoint().eye) : std::nullopt,
                    shell_.watching(), steering.head(), seconds)) {
    pilot_.comfort().blink(kCutBlink);
  }
  const PlayerView& player = shell_.view().player;
  const xr::Comfort::Motion in_play{glm::length(player.velocity), steering.turning_smoothly(), player.head_in_wall};
  pilot_.comfort().advance(std::min(seconds, kCutBlink / 2),
                           shell_.playing() ? in_play : xr::Comfort::Motion{.menu = !shell_.watching()},
                           shell_.settings().vr.vignette);
}

void VrClient::draw(const Camera& in_room) {
  gpu::Commands& commands = commands_[frames_drawn_++ % commands_.size()];
  if (logging_) times_ = commands.times();
  commands.begin();
  gpu::Image& eyes = headset_.image();
  const VrPanels::Scene scene = scene_for(in_room, eyes.spec().size);
  Camera camera = in_room;
  for (Eye& eye : camera.eyes) eye.pose = scene.room * eye.pose;

  const std::vector<xr::Sprite> sprites = panels_.paint(commands, shell_, pilot_.steering(), scene);
  const FrameRequest request{
      .camera = camera, .seconds_before = scene.from.lag, .first_person = !shell_.watching(), .hands = scene.hands};
  shell_.stage().renderer().draw(commands, view_with_hands(), request, eyes);
  visor_.draw(commands, camera, pilot_.comfort().veil(), sprites, eyes);
  if (const auto size = beside_.mirror_size()) visor_.keep(commands, camera, eyes, *size);
  commands.submit();
  draw_calls_ = commands.draw_calls();
}

VrPanels::Scene VrClient::scene_for(const Camera& camera, gpu::Size size) {
  const xr::Steering& steering = pilot_.steering();
  const Eye& left = camera.eyes.front();
  VrPanels::Scene scene{.from = shell_.viewpoint(),
                        .focal = static_cast<float>(size.width) / (left.high.x - left.low.x)};
  const bool in_run = shell_.footage() == nullptr;
  scene.room = in_run ? steering.room().drawn(scene.from.lag) : perch_.room();
  scene.from.eye = scene.room * steering.head();
  for (const std::size_t hand : xr::kHands) {
    if (in_run) {
      scene.hands[hand] = steering.drawn_hand(hand, shell_.view().hands.at(hand), scene.from.lag);
    } else if (!shell_.watching()) {
      scene.hands[hand] = scene.room * steering.controller(hand).hand;
    }
  }
  return scene;
}

/// The title screen's world has a player of its own, with no hands to show for the controllers.
const View& VrClient::view_with_hands() {
  if (shell_.footage() == nullptr || shell_.watching()) return shell_.view();
  shown_ = shell_.view();
  shown_.hands.resize(xr::kHands.size());
  for (const std::size_t hand : xr::kHands) {
    const xr::Controller& controller = pilot_.steering().controller(hand);
    shown_.hands[hand].fingers.fill(controller.grip);
    shown_.hands[hand].fingers[1] = controller.trigger;
  }
  return shown_;
}

std::string VrClient::state() {
  std::string line = std::format("state frame={} session={} draws={} pulses={} dark={:.2f}", frames_drawn_,
                                 headset_.state(), draw_calls_, pilot_.pulses_sent(), pilot_.comfort().veil().dark);
  line += std::format(" {} {}", describe(shell_), describe_room(shell_, pilot_.steering(), panels_.menu()));
  for (const gpu::PassTime& pass : times_) line += std::format(" ms_{}={:.2f}", pass.name, pass.milliseconds);
  return line;
}

}  // namespace neonhold
