#pragma once

#include <map>

#include "replay/reader.hpp"
#include "replay/sampler.hpp"

namespace neonhold::replay {

/// Shows any moment of a replay from its Views alone, in today's content. It holds nine seconds of them at a time.
/// Everything here throws BadReplay.
class Playback {
 public:
  /// `content` must outlive it.
  Playback(Reader reader, const Content& content, std::string remark = {});

  [[nodiscard]] const ReplayHeader& header() const { return reader_.header(); }
  [[nodiscard]] Tick ticks() const { return reader_.ticks(); }
  /// The Reader::remark of the file that it came from.
  [[nodiscard]] const std::string& remark() const { return remark_; }
  /// In the flat arena, if its own is gone.
  [[nodiscard]] const Layout& layout() const { return layout_; }

  /// The View at `tick`, with the events after the tick `since`. Of those it gives three seconds' worth at least.
  void show(Tick tick, Tick since, View& view);

 private:
  struct Block {
    ViewTables tables;
    std::vector<Event> events;
  };
  /// The two frames that a moment lies between, and one more on each side. Those that are missing are empty.
  struct Around {
    Frame before, from, to, after;
  };

  void load_around(Tick tick);
  Block load(std::size_t index);
  [[nodiscard]] Around around(Sheet sheet) const;
  /// False if it names a definition that is gone.
  template <class Item>
  bool unpack(const Around& frames, Row from, Item& item) const;
  template <class Item>
  void unpack_one(Sheet sheet, Item& item) const;
  template <class Item>
  void unpack_all(Sheet sheet, std::vector<Item>& items) const;
  void show_rig(const RigSheets& sheets, PlayerView& player, std::vector<HandView>& hands) const;
  void show_kills(std::vector<int>& kills) const;
  void show_shots(std::vector<ShotView>& shots) const;
  void show_limbs(FoeView& foe) const;
  void show_enemies(std::vector<EnemyView>& enemies) const;
  [[nodiscard]] std::vector<Event> events_after(Tick since) const;

  Reader reader_;
  const Content& content_;
  std::string remark_;
  Layout layout_;
  Renumbering numbers_;
  std::map<std::size_t, Block> blocks_;  // By their place in the file.
  std::array<std::vector<Frame>, kSheets> frames_;
  std::optional<std::size_t> middle_;
  Tick now_ = 0;
};

}  // namespace neonhold::replay
