#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace neonhold {

/// A definition's index in its catalog.
template <class Def>
struct Id {
  std::uint16_t index = 0;
  auto operator<=>(const Id&) const = default;
};

/// The index of `name` in `names`, ignoring letter case.
std::optional<std::size_t> find_name(std::span<const std::string> names, std::string_view name);

/// The end of an error message: `did you mean "x"?` if one of `names` is close to `wrong`, else the choices.
std::string suggest_name(std::span<const std::string> names, std::string_view wrong);

/// Named definitions of one kind. Every name is known before any is read, so they can refer to one another.
template <class Def>
class Catalog {
 public:
  Id<Def> add(std::string name, Def def = {}) {
    names_.push_back(std::move(name));
    defs_.push_back(std::move(def));
    return {static_cast<std::uint16_t>(defs_.size() - 1)};
  }

  const Def& operator[](Id<Def> id) const { return defs_[id.index]; }
  Def& operator[](Id<Def> id) { return defs_[id.index]; }
  [[nodiscard]] const std::string& name(Id<Def> id) const { return names_[id.index]; }
  [[nodiscard]] std::span<const std::string> names() const { return names_; }
  [[nodiscard]] std::size_t size() const { return defs_.size(); }

  [[nodiscard]] std::optional<Id<Def>> find(std::string_view name) const {
    const auto index = find_name(names_, name);
    return index ? std::optional(Id<Def>{static_cast<std::uint16_t>(*index)}) : std::nullopt;
  }

  /// For names that the code itself or the command line asks for. Throws UserError if there is none.
  [[nodiscard]] Id<Def> get(std::string_view name) const;

  [[nodiscard]] std::vector<Id<Def>> ids() const {
    std::vector<Id<Def>> all;
    while (all.size() < size()) all.push_back({static_cast<std::uint16_t>(all.size())});
    return all;
  }

 private:
  std::vector<std::string> names_;
  std::vector<Def> defs_;
};

[[noreturn]] void throw_unknown_name(std::span<const std::string> names, std::string_view wrong);

template <class Def>
Id<Def> Catalog<Def>::get(std::string_view name) const {
  if (const auto id = find(name)) return *id;
  throw_unknown_name(names_, name);
}

using ArenaId = Id<struct ArenaDef>;
using EnemyId = Id<struct EnemyDef>;
using MaterialId = Id<struct Material>;
using ModeId = Id<struct ModeDef>;
using ModelId = Id<struct Model>;
using PropId = Id<struct PropDef>;
using RigId = Id<struct RigDef>;
using RoundId = Id<struct RoundDef>;
using SoundId = Id<struct SoundDef>;
using VariantId = Id<struct VariantDef>;
using WeaponId = Id<struct WeaponDef>;

}  // namespace neonhold
