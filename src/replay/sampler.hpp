#pragma once

#include "replay/lanes.hpp"

namespace neonhold::replay {

inline constexpr std::size_t kMaxRecordedEnemies = 2048;

using ViewTables = std::array<Table, kSheets>;

/// The body of a chunk of Views.
std::string encode(const ViewTables& tables);
/// Throws BadReplay.
ViewTables decode_views(std::string_view body);

/// Gathers the track of Views: the player and what is near them 60 times a second, foes 20 times, the horde 10 times.
class Sampler {
 public:
  explicit Sampler(const Content& content) : content_(content) {}

  static bool is_due(Tick tick);
  /// It rounds, thins and reorders `view`. The `last` one is taken whatever its tick.
  void sample(View& view, bool last);
  void hear(std::span<const Event> events);
  /// All since the last call.
  ViewTables take();

 private:
  Table& start_frame(Sheet sheet);
  template <class Item>
  void put_list(Sheet sheet, std::span<Item> items);
  template <class Item>
  void put_nearest(Sheet sheet, std::vector<Item>& items, std::size_t most);
  void put_rig(const RigSheets& sheets, PlayerView& player, std::vector<HandView>& hands);
  void put_bastion(std::optional<BastionView>& bastion);
  void put_foes(std::vector<FoeView>& foes);

  const Content& content_;
  ViewTables tables_;
  Cell events_ = 0;
  Tick tick_ = 0;
  Vec3 eye_;
};

}  // namespace neonhold::replay
