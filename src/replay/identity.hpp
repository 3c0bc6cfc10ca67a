#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "settings/user_files.hpp"

namespace neonhold {

/// An Ed25519 public key.
using PlayerId = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;

/// A player: a secret key that never leaves their machine.
class Identity {
 public:
  using Secret = std::array<std::uint8_t, 32>;

  explicit Identity(const Secret& secret);
  /// A player who is stored nowhere.
  static Identity fresh();
  /// Reads `folder`/player.key. If there is none it makes one that only its owner can read, and copies of the game
  /// that do so at once get the same one. Throws UserError, and never replaces a key that it cannot read.
  static Identity load(const std::filesystem::path& folder = data_folder());

  [[nodiscard]] const PlayerId& id() const { return id_; }
  [[nodiscard]] Signature sign(std::string_view message) const;

 private:
  Secret secret_;
  PlayerId id_{};
};

[[nodiscard]] bool signed_by(const PlayerId& player, std::string_view message, const Signature& signature);

/// From the system's source of randomness.
std::uint64_t fresh_number();
/// A ranked run's seed: 63 bits of the SHA-256 of both.
std::uint64_t ranked_seed(const PlayerId& player, std::uint64_t number);

/// In lower case.
std::string to_hex(std::span<const std::uint8_t> bytes);
/// False unless `text` is two digits for each of `bytes`.
[[nodiscard]] bool from_hex(std::string_view text, std::span<std::uint8_t> bytes);

}  // namespace neonhold
