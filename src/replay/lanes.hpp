#pragma once

#include <array>
#include <optional>
#include <vector>

#include "replay/start.hpp"
#include "replay/table.hpp"
#include "view/view.hpp"

// How a View becomes rows of whole numbers. A later format may add a table, or lanes at the end of a row: a lane that
// a replay lacks reads as 0.
namespace neonhold::replay {

/// The tables of a chunk of Views, in the order in which they are stored.
enum class Sheet : std::uint8_t {
  run,
  kills,
  player,
  weapons,
  arc,
  hands,
  other_player,
  other_weapons,
  other_arc,
  other_hands,
  bastion,
  waves,
  shots,
  emps,
  props,
  grabs,
  holsters,
  foes,
  limbs,
  enemies,
  events,
};
inline constexpr std::size_t kSheets = std::to_underlying(Sheet::events) + 1;

struct RigSheets {
  Sheet player, weapons, arc, hands;
};
inline constexpr RigSheets kOwnRig{Sheet::player, Sheet::weapons, Sheet::arc, Sheet::hands};
inline constexpr RigSheets kOtherRig{Sheet::other_player, Sheet::other_weapons, Sheet::other_arc, Sheet::other_hands};

inline constexpr std::size_t kMaxLimbs = 64;
inline Cell limb_id(EntityId foe, std::size_t limb) { return static_cast<Cell>(foe * kMaxLimbs + limb); }

/// A ragdoll's part.
struct Limb {
  Pose pose;
  Pose previous;
};

/// For each index in a replay's catalogs, that of today's definition of the same name.
using Renumbering = std::array<std::vector<std::optional<std::uint16_t>>, std::tuple_size_v<Names>>;

/// Packs fields into a row, or unpacks them from between two rows, so that one function states a layout for both.
class Lanes {
 public:
  /// The moment `now`, which is `share` of the way from one row to the other.
  struct Between {
    Row from;
    Row to;
    Tick now = 0;
    float share = 0;
    float share_a_tick = 0;
  };

  explicit Lanes(std::vector<Cell>& packed) : packed_(&packed) {}
  Lanes(const Between& rows, const Renumbering& numbers) : rows_(rows), numbers_(&numbers) {}

  /// Numbers, flags and ids, which hold until the next row.
  template <class... Wholes>
  void whole(Wholes&... values) {
    ((values = static_cast<Wholes>(cells(static_cast<Cell>(values)).first)), ...);
  }
  /// The same, from 0 to `last`.
  template <class Value>
  void up_to(Value& value, Value last) {
    value = static_cast<Value>(std::clamp(cells(static_cast<Cell>(value)).first, 0, static_cast<Cell>(last)));
  }
  /// The tick of something, which shows as soon as it has happened.
  void moment(Tick& tick);

  /// These are rounded to `step`, and but for `held` move evenly from one row to the next.
  void held(float& value, float step);
  void held(Vec3& value, float step);
  void real(float& value, float step);
  void real(double& value, float step);
  void share(float& value);
  void cyclic(float& value, float step, float period);
  void vector(Vec3& value, float step);
  /// `previous` is one tick earlier, and takes no lanes.
  void place(Vec3& value, Vec3& previous, float step);
  void rotation(Quat& value, Quat& previous, float step);
  void pose(Pose& value, Pose& previous, float step);

  /// A definition that is gone becomes the first of its kind, and the row is then not `complete`.
  void def(std::uint16_t& index, Listed catalog);
  /// One that is gone becomes none.
  template <class Def>
  void def(std::optional<Id<Def>>& id, Listed catalog) {
    const bool was_complete = std::exchange(complete_, true);
    maybe(id, [&](Id<Def>& inner) { def(inner.index, catalog); });
    if (!std::exchange(complete_, was_complete)) id.reset();
  }

  /// A flag, and then the value's lanes whether it is there or not.
  template <class Value, class Each>
  void maybe(std::optional<Value>& value, const Each& each) {
    const auto [now, next] = cells(value ? 1 : 0);
    const Between rows = rows_;
    if (next == 0) rows_.to = rows_.from;
    Value inner = value.value_or(Value{});
    each(inner);
    rows_ = rows;
    value = now != 0 ? std::optional(inner) : std::nullopt;
  }

  [[nodiscard]] bool complete() const { return complete_; }

 private:
  /// Packs `value`, or reads the next lane of both rows.
  std::pair<Cell, Cell> cells(Cell value);
  std::pair<double, double> reals(double value, double step);

  std::vector<Cell>* packed_ = nullptr;
  Between rows_;
  const Renumbering* numbers_ = nullptr;
  std::size_t lane_ = 1;
  bool complete_ = true;
};

/// Each leaves out the thing's own id and its lists. Packing rounds the fields that it is given.
void transfer(Lanes& lanes, View& view);
void transfer(Lanes& lanes, int& kills);
void transfer(Lanes& lanes, PlayerView& player);
void transfer(Lanes& lanes, WeaponView& weapon);
void transfer(Lanes& lanes, Vec3& arc_point);
void transfer(Lanes& lanes, HandView& hand);
void transfer(Lanes& lanes, BastionView& bastion);
void transfer(Lanes& lanes, WaveView& wave);
void transfer(Lanes& lanes, ShotView& shot);
void transfer(Lanes& lanes, EmpView& emp);
void transfer(Lanes& lanes, PropView& prop);
void transfer(Lanes& lanes, GrabView& grab);
void transfer(Lanes& lanes, HolsterView& holster);
void transfer(Lanes& lanes, FoeView& foe);
void transfer(Lanes& lanes, Limb& limb);
/// Without its velocity, which comes from its path.
void transfer(Lanes& lanes, EnemyView& enemy);
void transfer(Lanes& lanes, Event& event);

/// Where a row of the table of enemies puts its enemy.
Vec3 enemy_position(Row row);
/// Moves a shot straight on, or back. It is stored as it would have been when fired, which seldom changes.
void fly(ShotView& shot, Tick ticks);

}  // namespace neonhold::replay
