#include "core/hash.hpp"

#include <xxhash.h>

#include <format>

namespace neonhold {

void Hasher::add_bytes(std::span<const std::byte> bytes) {
  value_ = XXH3_64bits_withSeed(bytes.data(), bytes.size(), value_);
}

std::string hash_text(std::uint64_t hash) { return std::format("{:016x}", hash); }

}  // namespace neonhold
