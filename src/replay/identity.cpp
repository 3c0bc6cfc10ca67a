#include "replay/identity.hpp"

#include <fcntl.h>
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <unistd.h>

#include <bit>
#include <charconv>
#include <format>
#include <memory>
#include <sstream>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/hash.hpp"

namespace neonhold {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kKeyLabel = "neonhold-secret-key-1";
constexpr std::size_t kMaxKeyFileBytes = 1 << 20;

using Key = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using Signer = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

void require(bool done) {
  if (!done) throw std::runtime_error("OpenSSL cannot sign or draw random numbers");
}

const std::uint8_t* bytes_of(std::string_view text) { return reinterpret_cast<const std::uint8_t*>(text.data()); }

template <std::size_t Size>
std::array<std::uint8_t, Size> random_bytes() {
  std::array<std::uint8_t, Size> bytes{};
  require(RAND_bytes(bytes.data(), Size) == 1);
  return bytes;
}

Key private_key(const Identity::Secret& secret) {
  return {EVP_PKEY_new_raw_private_key(EVP_PKEY_ED25519, nullptr, secret.data(), secret.size()), EVP_PKEY_free};
}

/// It is written whole under another name, and a link then gives it its own unless another copy got there first.
/// The standard library can neither make a file that is private from the start, nor wait for the disk.
void make_key_file(const fs::path& path) {
  std::error_code told_below;
  fs::create_directories(path.parent_path(), told_below);
  const std::string text = std::format("{} {}\n", kKeyLabel, to_hex(random_bytes<sizeof(Identity::Secret)>()));
  const fs::path draft = path.string() + "." + hash_text(fresh_number());
  const int file = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  const bool made = file >= 0 && write(file, text.data(), text.size()) == std::ssize(text) && fsync(file) == 0 &&
                    (link(draft.c_str(), path.c_str()) == 0 || errno == EEXIST);
  const std::string reason = std::generic_category().message(errno);
  if (file >= 0) close(file);
  unlink(draft.c_str());
  if (!made) throw UserError({path.string()}, "cannot store the player's key: " + reason);
}

}  // namespace

Identity::Identity(const Secret& secret) : secret_(secret) {
  std::size_t size = id_.size();
  require(EVP_PKEY_get_raw_public_key(private_key(secret_).get(), id_.data(), &size) == 1);
}

Identity Identity::fresh() { return Identity(random_bytes<sizeof(Secret)>()); }

Identity Identity::load(const fs::path& folder) {
  const fs::path path = folder / "player.key";
  if (std::error_code unknown; !fs::exists(path, unknown)) make_key_file(path);
  std::string label;
  std::string digits;
  std::istringstream(read_file(path, kMaxKeyFileBytes)) >> label >> digits;
  Secret secret{};
  if (!label.ends_with(kKeyLabel) || !from_hex(digits, secret)) {  // An editor may put a byte-order mark first.
    throw UserError({path.string(), 1}, "this is not a player's key; restore it, or remove it to become a new player");
  }
  return Identity(secret);
}

Signature Identity::sign(std::string_view message) const {
  const Signer signer(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  Signature signature{};
  std::size_t size = signature.size();
  require(EVP_DigestSignInit(signer.get(), nullptr, nullptr, nullptr, private_key(secret_).get()) == 1 &&
          EVP_DigestSign(signer.get(), signature.data(), &size, bytes_of(message), message.size()) == 1);
  return signature;
}

bool signed_by(const PlayerId& player, std::string_view message, const Signature& signature) {
  const Key key(EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, nullptr, player.data(), player.size()), EVP_PKEY_free);
  const Signer signer(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  return key && EVP_DigestVerifyInit(signer.get(), nullptr, nullptr, nullptr, key.get()) == 1 &&
         EVP_DigestVerify(signer.get(), signature.data(), signature.size(), bytes_of(message), message.size()) == 1;
}

std::uint64_t fresh_number() { return std::bit_cast<std::uint64_t>(random_bytes<sizeof(std::uint64_t)>()); }

std::uint64_t ranked_seed(const PlayerId& player, std::uint64_t number) {
  const std::string text = std::format("neonhold seed {} {}", to_hex(player), hash_text(number));
  std::array<std::uint8_t, SHA256_DIGEST_LENGTH> digest{};
  SHA256(bytes_of(text), text.size(), digest.data());
  std::uint64_t seed = 0;
  for (const std::uint8_t byte : std::span(digest).first<sizeof(seed)>()) seed = seed << 8 | byte;
  return seed >> 1;
}

std::string to_hex(std::span<const std::uint8_t> bytes) {
  std::string text;
  for (const std::uint8_t byte : bytes) text += std::format("{:02x}", byte);
  return text;
}

bool from_hex(std::string_view text, std::span<std::uint8_t> bytes) {
  if (text.size() != 2 * bytes.size()) return false;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const std::string_view pair = text.substr(2 * i, 2);
    if (std::from_chars(pair.begin(), pair.end(), bytes[i], 16).ptr != pair.end()) return false;
  }
  return true;
}

}  // namespace neonhold
