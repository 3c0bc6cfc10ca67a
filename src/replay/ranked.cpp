#include "replay/ranked.hpp"

#include <chrono>
#include <map>
#include <ranges>

#include "content/content.hpp"
#include "core/files.hpp"
#include "core/hash.hpp"

namespace neonhold {
namespace fs = std::filesystem;
namespace {

constexpr std::uint32_t kRulesVersion = 1;  // After raising it, run scripts/pin-replays.

constexpr std::size_t kMaxHashedBytes = std::size_t{1} << 30;

/// Models are among them because collision comes from them.
constexpr std::array kRuleFolders{"arenas", "enemies", "models",   "modes",  "props",
                                  "rigs",   "rounds",  "variants", "weapons"};

// In a command's own steps.
constexpr std::int32_t kHalfTurn = 180000;
constexpr std::int16_t kMostWeaponPitch = 18000;
constexpr std::int64_t kLongestStride = 416;  // 5 m/s
constexpr std::int32_t kMostLean = 20000;     // Of the head from the feet, along x and along z.
constexpr std::int32_t kHighestHead = 26000;
constexpr std::int64_t kLongestArm = 15000;  // From the head.
constexpr std::array<std::int32_t, 3> kChest{0, 12000, 0};
constexpr std::uint16_t kKnownButtons = 2 * std::to_underlying(Button::left_handed) - 1;

std::uint64_t hash_of_file(const fs::path& file) {
  const std::string bytes = read_file(file, kMaxHashedBytes);
  Hasher hasher;
  if (file.extension() != ".toml") {
    hasher.add(bytes);
    return hasher.value();
  }
  const std::string_view text = std::string_view(bytes).substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  for (const auto piece : std::views::split(text, '\n')) {
    std::string_view line(piece);
    line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    if (!line.empty() && line[line.find_first_not_of(" \t\r")] != '#') hasher.add(line);
  }
  return hasher.value();
}

/// Editors and macOS leave files of their own beside the real ones.
bool is_definition(const fs::path& file) {
  constexpr std::array kExtensions{".toml", ".nav", ".png", ".gltf", ".glb", ".bin"};
  return !file.filename().string().starts_with('.') &&
         std::ranges::any_of(kExtensions, [&](const char* extension) { return file.extension() == extension; });
}

std::uint64_t hash_of_folders(std::span<const fs::path> folders) {
  std::map<std::string, fs::path> topmost;
  for (const auto& [folder, kind] : std::views::cartesian_product(folders, kRuleFolders)) {
    if (!fs::is_directory(folder / kind)) continue;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / kind)) {
      const fs::path& file = entry.path();
      if (is_definition(file)) topmost[(kind / file.filename()).generic_string()] = file;
    }
  }
  Hasher hasher;
  for (const auto& [name, file] : topmost) hasher.add(name, hash_of_file(file));
  return hasher.value();
}

/// In whole numbers, and rounding inward, so that a second call changes nothing.
template <class Number, std::size_t Size>
void keep_within(std::array<Number, Size>& point, const std::array<Number, Size>& centre, std::int64_t radius) {
  std::array<std::int64_t, Size> offset{};
  std::int64_t squared = 0;
  for (std::size_t axis = 0; axis < Size; ++axis) {
    offset[axis] = std::clamp<std::int64_t>(std::int64_t{point[axis]} - centre[axis], -(1 << 24), 1 << 24);
    squared += offset[axis] * offset[axis];
  }
  if (squared <= radius * radius) return;
  const auto length = static_cast<std::int64_t>(std::sqrt(static_cast<double>(squared))) + 1;
  for (std::size_t axis = 0; axis < Size; ++axis) {
    point[axis] = static_cast<Number>(centre[axis] + offset[axis] * radius / length);
  }
}

void limit_body(Command& command) {
  keep_within(command.stride, {}, kLongestStride);
  auto& head = command.head.pose.position;
  head = {std::clamp(head[0], -kMostLean, kMostLean), std::clamp(head[1], 0, kHighestHead),
          std::clamp(head[2], -kMostLean, kMostLean)};
  for (Tracker& hand : command.hands) {
    keep_within(hand.pose.position, command.head.tracked ? head : kChest, kLongestArm);
  }
  for (std::int16_t* pitch : {&command.gun_pitch, &command.blade_pitch}) {
    *pitch = std::clamp<std::int16_t>(*pitch, -kMostWeaponPitch, kMostWeaponPitch);
  }
}

void remove_body(Command& command) {
  command.stride = {};
  command.head = {};
  command.hands = {};
  command.gun_pitch = command.blade_pitch = 0;
  command.set(Button::teleport, false);
  command.set(Button::recentred, false);
}

bool starts_as_usual(const GameSetup& setup, const ModeDef& mode) {
  const PlayerStart& player = setup.player;
  return (mode.bastion || setup.first_wave == 1) && !player.feet && player.velocity == Vec3(0) && !player.weapon &&
         player.emp_charges == 0 && player.rig.value_or(mode.rig) == mode.rig;
}

}  // namespace

std::uint32_t rules_version() { return kRulesVersion; }

std::string_view describe(Unranked reason) {
  static constexpr std::array kReasons{"scenario",    "tutorial",     "changed content",  "chosen seed",
                                       "other arena", "custom round", "changed start",    "assist",
                                       "two players", "directed",     "reloaded content", "over two hours"};
  return kReasons.at(std::to_underlying(reason));
}

std::uint64_t content_hash(const Content& content) { return hash_of_folders(content.folders); }

std::optional<Unranked> why_unranked(const Content& content, const GameSetup& setup, const Layout& layout) {
  const ModeDef& mode = content.modes[setup.mode];
  if (mode.bastion ? !setup.round || !setup.round->id : setup.round.has_value()) return Unranked::round;
  const ArenaId usual = setup.round ? arena_of(content.rounds[*setup.round->id], content) : mode.arena;
  if (layout.arena != usual || !layout.boxes.empty()) return Unranked::arena;
  if (setup.two_players) return Unranked::two_players;
  if (setup.damage_taken != 1 || setup.player.invulnerable) return Unranked::assist;
  if (!starts_as_usual(setup, mode)) return Unranked::start;
  return std::nullopt;
}

ReplayHeader begin_run(const Content& content, GameSetup& setup, const Layout& layout, const PlayerId& player,
                       std::optional<Unranked> known) {
  const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  ReplayHeader header{.rules = kRulesVersion,
                      .content = content_hash(content),
                      .mode = content.modes.name(setup.mode),
                      .round = setup.round && setup.round->id ? content.rounds.name(*setup.round->id) : "",
                      .arena = content.arenas.name(layout.arena),
                      .vr = setup.player.hands.has_value(),
                      .player = player,
                      .number = fresh_number(),
                      .started = now.time_since_epoch().count()};
  if (!known) setup.seed = ranked_seed(player, header.number);
  if (!known && header.vr) setup.player.hands = within_limits(*setup.player.hands, true);
  const bool changed = content.folders.size() > 1 && header.content != hash_of_folders({&content.folders.front(), 1});
  header.seed = setup.seed;
  header.unranked = changed ? Unranked::content : known ? known : why_unranked(content, setup, layout);
  return header;
}

Command within_limits(Command command, bool vr) {
  command.yaw_steps = std::clamp(command.yaw_steps, -kHalfTurn, kHalfTurn);
  command.pitch_steps = std::clamp(command.pitch_steps, -kHalfTurn / 2, kHalfTurn / 2);
  command.buttons &= kKnownButtons;
  (vr ? limit_body : remove_body)(command);
  return command;
}

}  // namespace neonhold
