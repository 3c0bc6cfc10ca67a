#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/catalog.hpp"
#include "core/error.hpp"
#include "core/math.hpp"

namespace neonhold {

inline constexpr std::size_t kMaxFileBytes = 8 << 20;
inline constexpr std::size_t kMaxLineBytes = 16384;  // Also bounds how deep a dotted key can nest.

/// The values that a number may take, both ends included.
struct Range {
  double low = 0;
  double high = 0;
  std::string_view unit;
};

inline constexpr Range kCoordinate{-10000, 10000, "m"};
inline constexpr Range kAngle{-1e6, 1e6, "degrees"};
inline constexpr Range kFraction{0, 1, ""};

/// One table of a TOML file, read into a struct. Each call declares a key. A key that is absent leaves the value
/// at its default, and a key that no call declares is an error. Every error is a UserError with file and line.
class Fields {
 public:
  using Reader = std::function<void(Fields&)>;

  /// Reads a file. Keys that it lacks come from `bases`, nearest first, and their tables are merged.
  static void read_file(const std::filesystem::path& path, const Reader& reader,
                        std::span<const std::filesystem::path> bases = {});
  /// Reads one top-level key and ignores the rest.
  static void peek_file(const std::filesystem::path& path, std::string_view key, const Reader& reader);
  static void read_text(std::string_view text, const std::string& file_name, const Reader& reader);

  /// Value is float, double, int, std::int64_t, Vec2 or Vec3, or a std::optional or std::vector of one of them.
  template <class Value>
  void read(std::string_view key, Value& value, const Range& range);
  void read(std::string_view key, bool& value);
  void read(std::string_view key, std::string& value);
  void read(std::string_view key, std::vector<std::string>& values);

  /// The index of the name given for `key`, in any letter case.
  std::optional<std::size_t> choice(std::string_view key, std::span<const std::string> names);

  /// `names` are in the order of the enum's values.
  template <class Enum>
  void choice(std::string_view key, Enum& value, const std::vector<std::string>& names) {
    if (const auto index = choice(key, names)) value = static_cast<Enum>(*index);
  }

  /// Reference is Id<Def> or std::optional of it.
  template <class Reference, class Def>
  void refer(std::string_view key, Reference& value, const Catalog<Def>& catalog) {
    if (const auto index = choice(key, catalog.names())) value = Id<Def>{static_cast<std::uint16_t>(*index)};
  }

  /// Calls `reader` on the table `[key]`, if there is one.
  void table(std::string_view key, const Reader& reader);
  /// Calls `reader` on each `[[key]]`, in order.
  void tables(std::string_view key, std::size_t max_count, const Reader& reader);

  /// A missing key is reported once the table is read, so that a misspelling of it is named first.
  void require(std::string_view key);
  void require_one_of(const std::vector<std::string>& keys);
  [[nodiscard]] bool has(std::string_view key) const;
  /// The keys present, in the order of their lines: for tables whose keys are the user's own names.
  [[nodiscard]] std::vector<std::string> keys() const;
  /// The key's line or, if it is absent, the table's.
  [[nodiscard]] Place place(std::string_view key = {}) const;
  [[noreturn]] void fail(std::string_view key, const std::string& problem) const;

 private:
  struct Tables;

  explicit Fields(const Tables& tables) : tables_(tables) {}
  static void read_all(const Tables& tables, const Reader& reader);
  void declare(std::string_view key);

  const Tables& tables_;
  std::vector<std::string> declared_;
  std::vector<std::string> missing_;
};

/// Reads `at` and `turn`.
inline void read_pose(Fields& fields, Pose& pose, const Range& place) {
  Vec3 turn;
  fields.read("at", pose.position, place);
  fields.read("turn", turn, kAngle);
  pose.rotation = rotation_from_turn(turn);
}

}  // namespace neonhold
