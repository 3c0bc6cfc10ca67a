#include "xr/headset.hpp"

#include "gpu/handles.hpp"
#include "xr/actions.hpp"
#include "xr/eye_images.hpp"
#include "xr/runtime.hpp"

namespace neonhold::xr {
namespace {

constexpr XrViewConfigurationType kStereo = XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO;
/// In the order of XrSessionState.
constexpr std::array<std::string_view, 9> kStateNames{"unknown", "idle",     "ready", "synchronized", "visible",
                                                      "focused", "stopping", "lost",  "exiting"};

Owned<XrSession> create_session(const Runtime& runtime, const gpu::Handles& vulkan) {
  const XrGraphicsBindingVulkan2KHR binding{.type = XR_TYPE_GRAPHICS_BINDING_VULKAN2_KHR,
                                            .instance = *vulkan.instance,
                                            .physicalDevice = *vulkan.physical,
                                            .device = *vulkan.device,
                                            .queueFamilyIndex = vulkan.queue_family};
  const XrSessionCreateInfo info{.type = XR_TYPE_SESSION_CREATE_INFO, .next = &binding, .systemId = runtime.system()};
  return make("starting a session", xrDestroySession,
              [&](auto made) { return xrCreateSession(runtime.instance(), &info, made); });
}

bool has_floor(XrSession session) {
  const auto offered = enumerate("listing spaces", XrReferenceSpaceType{XR_REFERENCE_SPACE_TYPE_LOCAL},
                                 [&](auto... rest) { return xrEnumerateReferenceSpaces(session, rest...); });
  return std::ranges::contains(offered, XR_REFERENCE_SPACE_TYPE_STAGE);
}

Owned<XrSpace> create_space(XrSession session, XrReferenceSpaceType type) {
  const XrReferenceSpaceCreateInfo info{
      .type = XR_TYPE_REFERENCE_SPACE_CREATE_INFO, .referenceSpaceType = type, .poseInReferenceSpace = kNoOffset};
  return make("making a space", xrDestroySpace,
              [&](auto made) { return xrCreateReferenceSpace(session, &info, made); });
}

Eye eye_of(const XrView& view) {
  const XrFovf& angles = view.fov;
  return {pose_of(view.pose),
          {std::tan(angles.angleLeft), std::tan(angles.angleDown)},
          {std::tan(angles.angleRight), std::tan(angles.angleUp)}};
}

}  // namespace

struct Headset::Session {
  Session(const Runtime& runtime, const gpu::Device& device, float resolution)
      : instance(runtime.instance()),
        handle(create_session(runtime, device.handles())),
        floor_known(has_floor(handle.get())),
        room(create_space(handle.get(), floor_known ? XR_REFERENCE_SPACE_TYPE_STAGE : XR_REFERENCE_SPACE_TYPE_LOCAL)),
        head(create_space(handle.get(), XR_REFERENCE_SPACE_TYPE_VIEW)),
        actions(instance, handle.get()),
        images(runtime, handle.get(), device, resolution) {}

  void poll() {
    for (;;) {
      XrEventDataBuffer event{.type = XR_TYPE_EVENT_DATA_BUFFER};
      const XrResult result = xrPollEvent(instance, &event);
      check(result, "reporting events");
      if (result == XR_EVENT_UNAVAILABLE) return;
      take(event);
    }
  }

  void take(const XrEventDataBuffer& event) {
    switch (event.type) {
      case XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING: check(XR_ERROR_INSTANCE_LOST, "running"); break;
      case XR_TYPE_EVENT_DATA_INTERACTION_PROFILE_CHANGED: actions.find_profile(); break;
      case XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED:
        enter(reinterpret_cast<const XrEventDataSessionStateChanged&>(event).state);
        break;
      case XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING:
        recentres_at = reinterpret_cast<const XrEventDataReferenceSpaceChangePending&>(event).changeTime;
        break;
      default: break;
    }
  }

  void enter(XrSessionState next) {
    state = next;
    if (state == XR_SESSION_STATE_LOSS_PENDING) check(XR_ERROR_SESSION_LOST, "running");
    if (state == XR_SESSION_STATE_READY) {
      const XrSessionBeginInfo info{.type = XR_TYPE_SESSION_BEGIN_INFO, .primaryViewConfigurationType = kStereo};
      check(xrBeginSession(handle.get(), &info), "beginning the session");
      running = true;
    } else if (state == XR_SESSION_STATE_STOPPING) {
      check(xrEndSession(handle.get()), "ending the session");
      running = false;
    }
  }

  XrFrameState wait_and_begin() const {
    const XrFrameWaitInfo wait{.type = XR_TYPE_FRAME_WAIT_INFO};
    const XrFrameBeginInfo begin{.type = XR_TYPE_FRAME_BEGIN_INFO};
    XrFrameState due{.type = XR_TYPE_FRAME_STATE};
    check(xrWaitFrame(handle.get(), &wait, &due), "timing a frame");
    check(xrBeginFrame(handle.get(), &begin), "beginning a frame");
    return due;
  }

  Sample sample_at(XrTime time, bool left_handed) {
    const XrTime earlier = std::exchange(shown_at, time);
    Sample sample{.seconds = earlier == 0 ? 0 : static_cast<double>(time - earlier) * 1e-9,
                  .head = locate(head.get(), room.get(), time),
                  .focused = state == XR_SESSION_STATE_FOCUSED && actions.sync(),
                  .recentred = recentres_at && *recentres_at <= time,
                  .floor_known = floor_known};
    if (sample.recentred) recentres_at.reset();
    if (!sample.focused) return sample;
    for (const std::size_t hand : kHands) {
      sample.controllers[hand] = actions.read(hand, room.get(), time, sample.seconds, hand == off_hand(left_handed));
    }
    return sample;
  }

  std::optional<Camera> locate_eyes() {
    constexpr XrViewStateFlags kValid = XR_VIEW_STATE_POSITION_VALID_BIT | XR_VIEW_STATE_ORIENTATION_VALID_BIT;
    const XrViewLocateInfo info{.type = XR_TYPE_VIEW_LOCATE_INFO,
                                .viewConfigurationType = kStereo,
                                .displayTime = shown_at,
                                .space = room.get()};
    XrViewState found{.type = XR_TYPE_VIEW_STATE};
    std::uint32_t count = 0;
    views.fill({.type = XR_TYPE_VIEW});
    check(xrLocateViews(handle.get(), &info, &found, views.size(), &count, views.data()), "tracking the eyes");
    if ((found.viewStateFlags & kValid) != kValid) return std::nullopt;
    return Camera{{eye_of(views[0]), eye_of(views[1])}};
  }

  [[nodiscard]] XrCompositionLayerProjectionView projection_of(std::uint32_t eye) const {
    return {.type = XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW,
            .pose = views[eye].pose,
            .fov = views[eye].fov,
            .subImage = images.part(eye)};
  }

  XrInstance instance;
  Owned<XrSession> handle;
  bool floor_known;
  Owned<XrSpace> room;
  Owned<XrSpace> head;
  Actions actions;
  EyeImages images;
  XrSessionState state = XR_SESSION_STATE_UNKNOWN;
  bool running = false;
  bool drawn = false;  // In this frame.
  XrTime shown_at = 0;
  std::optional<XrTime> recentres_at;
  std::array<XrView, 2> views{};
};

Headset::Headset(const Runtime& runtime, const gpu::Device& device, float resolution)
    : session_(std::make_unique<Session>(runtime, device, resolution)) {}

Headset::~Headset() = default;

std::optional<Frame> Headset::begin_frame(bool left_handed) {
  session_->poll();
  if (!session_->running) return std::nullopt;
  const XrFrameState due = session_->wait_and_begin();
  Frame frame{session_->sample_at(due.predictedDisplayTime, left_handed)};
  if (due.shouldRender != XR_FALSE && frame.sample.head) frame.eyes = session_->locate_eyes();
  return frame;
}

gpu::Image& Headset::image() {
  session_->drawn = true;
  return session_->images.acquire();
}

void Headset::end_frame() {
  Session& session = *session_;
  const bool drawn = std::exchange(session.drawn, false);
  if (drawn) session.images.release();
  const std::array eyes{session.projection_of(0), session.projection_of(1)};
  const XrCompositionLayerProjection projection{.type = XR_TYPE_COMPOSITION_LAYER_PROJECTION,
                                                .space = session.room.get(),
                                                .viewCount = eyes.size(),
                                                .views = eyes.data()};
  const auto* layer = reinterpret_cast<const XrCompositionLayerBaseHeader*>(&projection);
  const XrFrameEndInfo info{.type = XR_TYPE_FRAME_END_INFO,
                            .displayTime = session.shown_at,
                            .environmentBlendMode = XR_ENVIRONMENT_BLEND_MODE_OPAQUE,
                            .layerCount = drawn ? 1U : 0U,
                            .layers = drawn ? &layer : nullptr};
  check(xrEndFrame(session.handle.get(), &info), "showing a frame");
}

void Headset::vibrate(std::size_t hand, float strength, float seconds) {
  if (session_->state == XR_SESSION_STATE_FOCUSED) session_->actions.vibrate(hand, strength, seconds);
}

bool Headset::ended() const { return session_->state == XR_SESSION_STATE_EXITING; }

std::string_view Headset::state() const { return kStateNames.at(session_->state); }

const ControllerProfile& Headset::profile() const { return session_->actions.profile(); }

}  // namespace neonhold::xr
