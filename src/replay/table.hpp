#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/tick.hpp"
#include "replay/wire.hpp"

namespace neonhold::replay {

using Cell = std::int32_t;
/// The first cell is its id. Empty if there is no such row.
using Row = std::span<const Cell>;

/// The rows of a table at one tick, in order of id.
struct Frame {
  Tick tick = 0;
  std::span<const Cell> cells;
  std::size_t width = 1;

  [[nodiscard]] std::size_t size() const { return cells.size() / width; }
  [[nodiscard]] Row row(std::size_t index) const { return cells.subspan(index * width, width); }
  [[nodiscard]] Row find(Cell id) const;
};

/// Rows of whole numbers, frame after frame: the form in which both tracks are stored. Each column is written as the
/// errors of a guess from the row of the same id in earlier frames, or else from the rows above.
class Table {
 public:
  void start_frame(Tick tick) { frames_.push_back({tick}); }
  /// `fill` appends the other cells, as many for each row. Ids should rise within a frame.
  template <class Fill>
  void add_row(Cell id, const Fill& fill) {
    const std::size_t first = cells_.size();
    cells_.push_back(id);
    fill(cells_);
    width_ = cells_.size() - first;
    ++frames_.back().rows;
  }

  [[nodiscard]] std::vector<Frame> frames() const;

  void write(Wire& wire) const;
  /// Takes its cells and frames from `budget`, and throws BadReplay if that runs out.
  static Table read(Wire& wire, std::size_t& budget);

 private:
  struct Extent {
    Tick tick = 0;
    std::uint32_t rows = 0;
  };
  struct Sources;

  /// Calls `settle(row, guess)` for each row, which returns its id.
  template <class Settle>
  std::vector<Sources> trace_ids(const Settle& settle) const;

  std::size_t width_ = 1;
  std::vector<Extent> frames_;
  std::vector<Cell> cells_;
};

}  // namespace neonhold::replay
