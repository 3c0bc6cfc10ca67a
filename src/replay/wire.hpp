#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "content/catalog.hpp"
#include "core/math.hpp"

namespace neonhold::replay {

/// What is wrong with a replay's bytes. The text never quotes them.
class BadReplay : public std::runtime_error {
 public:
  enum class Fault : std::uint8_t { malformed, too_large, other_format };
  explicit BadReplay(const std::string& problem, Fault kind = Fault::malformed)
      : std::runtime_error(problem), fault(kind) {}
  Fault fault;
};

inline void expect(bool sound) {
  if (!sound) throw BadReplay("the replay holds something that no run could have written");
}

inline void expect_at_most(std::size_t amount, std::size_t limit) {
  if (amount > limit) throw BadReplay("a part of the replay is over its limit", BadReplay::Fault::too_large);
}

/// Writes fields as little-endian bytes, or reads them, so that one function states a layout for both.
/// Reading throws BadReplay rather than give a number that is not finite or a list beyond its limit.
class Wire {
 public:
  Wire() = default;
  explicit Wire(std::string_view bytes) : rest_(bytes), reading_(true) {}

  template <class... Fields>
  void operator()(Fields&... fields) {
    (field(fields), ...);
  }

  template <class Enum>
  void choice(Enum& value, Enum last) {
    auto number = std::to_underlying(value);
    field(number);
    expect(number <= std::to_underlying(last));
    value = static_cast<Enum>(number);
  }

  /// A byte that says whether it is there, and then what `each` makes of it.
  template <class Value, class Each>
  void maybe(std::optional<Value>& value, const Each& each) {
    bool present = value.has_value();
    field(present);
    if (reading_) value = present ? std::optional(Value{}) : std::nullopt;
    if (present) each(*value);
  }

  /// A 32-bit count, and then what `each` makes of each.
  template <class Item, class Each>
  void list(std::vector<Item>& items, std::size_t limit, const Each& each) {
    auto count = static_cast<std::uint32_t>(items.size());
    field(count);
    expect_at_most(count, limit);
    items.resize(count);
    for (Item& item : items) each(item);
  }

  /// Seven bits a byte, lowest first.
  void put_varint(std::uint32_t value) {
    for (; value >= 0x80; value >>= 7) written_.push_back(static_cast<char>(value | 0x80));
    written_.push_back(static_cast<char>(value));
  }

  std::uint32_t take_varint() {
    std::uint32_t value = 0;
    for (int shift = 0;; shift += 7) {
      expect(shift < 32);
      const std::uint8_t byte = take(1).front();
      value |= std::uint32_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return value;
    }
  }

  [[nodiscard]] const std::string& written() const { return written_; }
  void expect_end() const { expect(rest_.empty()); }

 private:
  static constexpr std::size_t kMaxTextBytes = 4096;

  std::string_view take(std::size_t count) {
    expect(count <= rest_.size());
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  template <std::integral Whole>
  void field(Whole& value) {
    std::uint64_t bits = reading_ ? 0 : static_cast<std::make_unsigned_t<Whole>>(value);
    for (std::size_t shift = 0; shift < 8 * sizeof(Whole); shift += 8) {
      if (reading_) {
        bits |= std::uint64_t{static_cast<std::uint8_t>(take(1).front())} << shift;
      } else {
        written_.push_back(static_cast<char>(bits >> shift));
      }
    }
    value = static_cast<Whole>(bits);
  }

  template <std::floating_point Real>
  void field(Real& value) {
    auto bits = std::bit_cast<std::conditional_t<sizeof(Real) == 4, std::uint32_t, std::uint64_t>>(value);
    field(bits);
    value = std::bit_cast<Real>(bits);
    expect(!reading_ || std::isfinite(value));
  }

  void field(bool& value) {
    std::uint8_t byte = value ? 1 : 0;
    field(byte);
    value = byte != 0;
  }

  void field(std::string& text) {
    auto size = static_cast<std::uint16_t>(std::min(text.size(), kMaxTextBytes));
    field(size);
    expect_at_most(size, kMaxTextBytes);
    if (reading_) {
      text = take(size);
    } else {
      written_.append(text, 0, size);
    }
  }

  void field(Vec3& v) { (*this)(v.x, v.y, v.z); }
  void field(Pose& pose) { (*this)(pose.position, pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w); }

  template <class Def>
  void field(Id<Def>& id) {
    field(id.index);
  }

  template <class Value>
  void field(std::optional<Value>& value) {
    maybe(value, [&](Value& inner) { field(inner); });
  }

  template <class Item, std::size_t Size>
  void field(std::array<Item, Size>& items) {
    for (Item& item : items) field(item);
  }

  std::string written_;
  std::string_view rest_;
  bool reading_ = false;
};

}  // namespace neonhold::replay
