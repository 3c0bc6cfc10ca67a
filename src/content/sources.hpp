#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/catalog.hpp"
#include "content/fields.hpp"

namespace neonhold {

/// The files of the shipped content with other folders laid over it. A later folder's file replaces its namesake.
class ContentSources {
 public:
  explicit ContentSources(std::vector<std::filesystem::path> folders);

  /// Topmost first.
  [[nodiscard]] std::span<const std::filesystem::path> folders() const { return folders_; }
  /// The names of the TOML files in a folder such as "weapons", sorted.
  [[nodiscard]] std::vector<std::string> names(std::string_view kind) const;
  /// The topmost file at `relative`, such as "palette.toml".
  [[nodiscard]] std::optional<std::filesystem::path> find(const std::filesystem::path& relative) const;

  [[nodiscard]] std::filesystem::path file_of(std::string_view kind, const std::string& name) const;
  /// Which folder that file is in: 0 for the shipped one, and more for each laid over it.
  [[nodiscard]] std::ptrdiff_t layer_of(std::string_view kind, const std::string& name) const;

  /// Reads `kind`/`name`.toml, filled in from the files that it names with `inherits`.
  void read(std::string_view kind, const std::string& name, const Fields::Reader& reader) const;
  /// Reads a file that stands alone, such as "palette.toml". Each folder's copy adds to and overrides those below.
  void read_merged(std::string_view file, const Fields::Reader& reader) const;

  /// Adds a default definition for each file of `kind`.
  template <class Def>
  void list(std::string_view kind, Catalog<Def>& catalog) const {
    for (std::string& name : names(kind)) catalog.add(std::move(name));
  }

  /// Calls `reader(fields, def)` for each definition that `list` added.
  template <class Def, class Reader>
  void read_each(std::string_view kind, Catalog<Def>& catalog, const Reader& reader) const {
    for (const auto id : catalog.ids()) {
      read(kind, catalog.name(id), [&](Fields& fields) { reader(fields, catalog[id]); });
    }
  }

 private:
  std::vector<std::filesystem::path> folders_;  // Topmost first.
};

}  // namespace neonhold
