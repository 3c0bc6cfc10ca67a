#pragma once

#include <cstdint>
#include <ranges>
#include <span>
#include <string>
#include <type_traits>

namespace neonhold {

/// A running hash of values' bytes. Give it nothing with padding or pointers in it.
class Hasher {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (add_one(values), ...);
  }

  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  template <class Value>
  void add_one(const Value& value) {
    if constexpr (std::ranges::contiguous_range<Value>) {
      static_assert(std::is_trivially_copyable_v<std::ranges::range_value_t<Value>>);
      add_bytes(std::as_bytes(std::span(value)));
    } else {
      static_assert(std::is_trivially_copyable_v<Value>);
      add_bytes(std::as_bytes(std::span(&value, 1)));
    }
  }
  void add_bytes(std::span<const std::byte> bytes);

  std::uint64_t value_ = 0;
};

/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace neonhold
