#include "xr/actions.hpp"

#include <format>

namespace neonhold::xr {
namespace {

constexpr std::array<std::string_view, 2> kHandPaths{"/user/hand/left", "/user/hand/right"};

struct ActionSpec {
  std::string_view name;
  std::string_view label;  // In the runtime's own page for rebinding.
  XrActionType type = XR_ACTION_TYPE_BOOLEAN_INPUT;
};

/// In the order of Input.
constexpr std::array<ActionSpec, kInputCount> kActions{{
    {"grip_pose", "Hand", XR_ACTION_TYPE_POSE_INPUT},
    {"aim_pose", "Aim", XR_ACTION_TYPE_POSE_INPUT},
    {"haptic", "Vibration", XR_ACTION_TYPE_VIBRATION_OUTPUT},
    {"trigger", "Fire or select", XR_ACTION_TYPE_FLOAT_INPUT},
    {"grip", "Hold", XR_ACTION_TYPE_FLOAT_INPUT},
    {"grip_button", "Take or let go"},
    {"stick", "Move or turn", XR_ACTION_TYPE_VECTOR2F_INPUT},
    {"stick_press", "Sprint"},
    {"pad", "Move or turn by a pad", XR_ACTION_TYPE_VECTOR2F_INPUT},
    {"pad_press", "Press the pad"},
    {"lower", "Jump, or burst grenades"},
    {"upper", "EMP or swap, or pause"},
    {"menu", "Pause"},
    {"only_button", "Tap to take, hold for EMP, swap or pause"},
}};

Owned<XrActionSet> create_set(XrInstance instance) {
  const XrActionSetCreateInfo info{
      .type = XR_TYPE_ACTION_SET_CREATE_INFO, .actionSetName = "play", .localizedActionSetName = "Play"};
  return make("making actions", xrDestroyActionSet,
              [&](auto made) { return xrCreateActionSet(instance, &info, made); });
}

std::string full_path(const ControllerProfile& profile) {
  return std::format("/interaction_profiles/{}", profile.path);
}

Vec2 as_vector(XrBool32 down) { return {down, 0}; }
Vec2 as_vector(float value) { return {std::clamp(value, 0.0F, 1.0F), 0}; }
Vec2 as_vector(XrVector2f value) { return {value.x, value.y}; }

template <class State>
std::optional<Vec2> state_of(XrResult (*get)(XrSession, const XrActionStateGetInfo*, State*), XrStructureType type,
                             XrSession session, const XrActionStateGetInfo& info) {
  State state{.type = type};
  check(get(session, &info, &state), "reading a controller");
  return state.isActive != XR_FALSE ? std::optional(as_vector(state.currentState)) : std::nullopt;
}

}  // namespace

Actions::Actions(XrInstance instance, XrSession session)
    : instance_(instance), session_(session), set_(create_set(instance)) {
  for (const std::size_t hand : kHands) hands_[hand].path = path_of(std::string(kHandPaths[hand]));
  create_actions();
  for (const ControllerProfile& profile : controller_profiles()) suggest(profile);
  for (Hand& hand : hands_) {
    hand.grip = create_space(Input::grip_pose, hand.path);
    hand.aim = create_space(Input::aim_pose, hand.path);
  }
  XrActionSet set = set_.get();
  const XrSessionActionSetsAttachInfo info{
      .type = XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, .countActionSets = 1, .actionSets = &set};
  check(xrAttachSessionActionSets(session, &info), "attaching actions");
}

XrPath Actions::path_of(const std::string& text) const {
  XrPath path = XR_NULL_PATH;
  check(xrStringToPath(instance_, text.c_str(), &path), "naming " + text);
  return path;
}

void Actions::create_actions() {
  const std::array both{hands_[kLeftHand].path, hands_[kRightHand].path};
  for (const ActionSpec& spec : kActions) {
    XrActionCreateInfo info{.type = XR_TYPE_ACTION_CREATE_INFO,
                            .actionType = spec.type,
                            .countSubactionPaths = both.size(),
                            .subactionPaths = both.data()};
    std::ranges::copy(spec.name, info.actionName);
    std::ranges::copy(spec.label, info.localizedActionName);
    actions_.push_back(
        make("making an action", xrDestroyAction, [&](auto made) { return xrCreateAction(set_.get(), &info, made); }));
  }
}

void Actions::suggest(const ControllerProfile& profile) const {
  std::vector<XrActionSuggestedBinding> bindings;
  for (const InputBinding& binding : std::array{common_bindings(), profile.bindings} | std::views::join) {
    for (const std::size_t hand : kHands) {
      if (binding.only_hand.value_or(hand) != hand) continue;
      bindings.push_back({action(binding.input), path_of(std::format("{}/{}", kHandPaths[hand], binding.path))});
    }
  }
  const XrInteractionProfileSuggestedBinding info{.type = XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING,
                                                  .interactionProfile = path_of(full_path(profile)),
                                                  .countSuggestedBindings = std::uint32_t(bindings.size()),
                                                  .suggestedBindings = bindings.data()};
  check(xrSuggestInteractionProfileBindings(instance_, &info), std::format("binding {}", profile.path));
}

Owned<XrSpace> Actions::create_space(Input input, XrPath hand) const {
  const XrActionSpaceCreateInfo info{.type = XR_TYPE_ACTION_SPACE_CREATE_INFO,
                                     .action = action(input),
                                     .subactionPath = hand,
                                     .poseInActionSpace = kNoOffset};
  return make("tracking a hand", xrDestroySpace, [&](auto made) { return xrCreateActionSpace(session_, &info, made); });
}

bool Actions::sync() {
  const XrActiveActionSet active{.actionSet = set_.get()};
  const XrActionsSyncInfo info{
      .type = XR_TYPE_ACTIONS_SYNC_INFO, .countActiveActionSets = 1, .activeActionSets = &active};
  const XrResult result = xrSyncActions(session_, &info);
  check(result, "reading the controllers");
  return result == XR_SUCCESS;
}

std::optional<Vec2> Actions::reading(std::size_t input, XrPath hand) const {
  const XrActionStateGetInfo info{
      .type = XR_TYPE_ACTION_STATE_GET_INFO, .action = actions_[input].get(), .subactionPath = hand};
  switch (kActions[input].type) {
    case XR_ACTION_TYPE_BOOLEAN_INPUT:
      return state_of(xrGetActionStateBoolean, XR_TYPE_ACTION_STATE_BOOLEAN, session_, info);
    case XR_ACTION_TYPE_FLOAT_INPUT: return state_of(xrGetActionStateFloat, XR_TYPE_ACTION_STATE_FLOAT, session_, info);
    case XR_ACTION_TYPE_VECTOR2F_INPUT:
      return state_of(xrGetActionStateVector2f, XR_TYPE_ACTION_STATE_VECTOR2F, session_, info);
    default: return std::nullopt;
  }
}

Controller Actions::read(std::size_t hand, XrSpace room, XrTime time, double seconds, bool moves) {
  Hand& own = hands_[hand];
  Readings readings;
  for (std::size_t input = 0; input < kInputCount; ++input) readings[input] = reading(input, own.path);
  Controller controller = own.adapter.read(readings, seconds, moves);
  const auto grip = locate(own.grip.get(), room, time);
  const auto aim = locate(own.aim.get(), room, time);
  if (!grip || !aim || !readings[static_cast<std::size_t>(Input::trigger)]) return controller;
  const Vec3 handle = glm::conjugate(aim->rotation) * grip->forward();
  controller.tracked = true;
  controller.hand = {grip->position, aim->rotation};
  controller.pointer = *aim;
  controller.fist_pitch = std::round(atan2_degrees(handle.y, -handle.z));
  return controller;
}

void Actions::vibrate(std::size_t hand, float strength, float seconds) const {
  const XrHapticActionInfo info{
      .type = XR_TYPE_HAPTIC_ACTION_INFO, .action = action(Input::haptic), .subactionPath = hands_[hand].path};
  const XrHapticVibration vibration{.type = XR_TYPE_HAPTIC_VIBRATION,
                                    .duration = static_cast<XrDuration>(seconds * 1e9F),
                                    .frequency = XR_FREQUENCY_UNSPECIFIED,
                                    .amplitude = strength};
  check(xrApplyHapticFeedback(session_, &info, reinterpret_cast<const XrHapticBaseHeader*>(&vibration)), "vibrating");
}

void Actions::find_profile() {
  for (const Hand& hand : hands_) {
    XrInteractionProfileState state{.type = XR_TYPE_INTERACTION_PROFILE_STATE};
    check(xrGetCurrentInteractionProfile(session_, hand.path, &state), "naming the controllers");
    for (const ControllerProfile& profile : controller_profiles()) {
      if (path_of(full_path(profile)) == state.interactionProfile) profile_ = &profile;
    }
  }
}

}  // namespace neonhold::xr
