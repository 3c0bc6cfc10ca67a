#include "replay/table.hpp"

#include <algorithm>
#include <ranges>

namespace neonhold::replay {
namespace {

constexpr std::size_t kMaxWidth = 128;
constexpr std::size_t kCellsPerRow = 2;  // That reading a row needs beside its own.
constexpr std::size_t kCellsPerFrame = 10;
constexpr std::int32_t kNoRow = -1;

/// How a column's cells are guessed. A `constant` one is written as a single number.
enum class Guess : std::uint8_t { constant, zero, same, trend };

/// All of this arithmetic wraps.
using Bits = std::uint32_t;
Bits bits_of(Cell cell) { return static_cast<Bits>(cell); }
Bits zigzag(Bits error) { return error << 1 ^ (0 - (error >> 31)); }
Bits unzigzag(Bits code) { return code >> 1 ^ (0 - (code & 1)); }

struct Column {
  const Cell* first;
  std::size_t stride;

  Bits operator[](std::size_t row) const { return bits_of(first[row * stride]); }

  [[nodiscard]] Bits guess(Guess how, std::int32_t last, std::int32_t before) const {
    if (how == Guess::zero || last == kNoRow) return 0;
    return how == Guess::same || before == kNoRow ? (*this)[last] : 2 * (*this)[last] - (*this)[before];
  }
};

/// `first` starts the row's frame, and `match` is the next row of the frame before.
Bits guess_id(const Column& ids, std::int32_t first, std::int32_t row, std::int32_t match) {
  if (match < first) return ids[match];
  return row > first ? ids[row - 1] + 1 : 0;
}

Guess best_guess(const Column& column, const auto& sources) {
  const auto rows = std::views::iota(std::size_t{0}, sources.size());
  if (std::ranges::all_of(rows, [&](std::size_t row) { return column[row] == column[0]; })) return Guess::constant;
  const auto cost = [&](Guess how) {
    std::size_t bits = 0;
    for (const std::size_t row : rows) {
      bits += std::bit_width(zigzag(column[row] - column.guess(how, sources[row].last, sources[row].before)));
    }
    return std::pair(bits, how);
  };
  return std::min({cost(Guess::zero), cost(Guess::same), cost(Guess::trend)}).second;
}

}  // namespace

Row Frame::find(Cell id) const {
  const auto indices = std::views::iota(std::size_t{0}, size());
  const auto found = std::ranges::lower_bound(indices, id, {}, [&](std::size_t index) { return cells[index * width]; });
  return found != indices.end() && row(*found).front() == id ? row(*found) : Row();
}

/// The two rows from which a row is guessed.
struct Table::Sources {
  std::int32_t last = kNoRow;
  std::int32_t before = kNoRow;
};

template <class Settle>
std::vector<Table::Sources> Table::trace_ids(const Settle& settle) const {
  const Column ids{cells_.data(), width_};
  std::vector<Sources> sources(cells_.size() / width_);
  std::int32_t older = 0;  // The first row of the frame before.
  std::int32_t first = 0;
  for (const Extent& frame : frames_) {
    const auto end = static_cast<std::int32_t>(first + frame.rows);
    for (std::int32_t row = first, match = older; row < end; ++row) {
      const Cell id = settle(row, guess_id(ids, first, row, match));
      while (match < first && static_cast<Cell>(ids[match]) < id) ++match;
      if (match < first && ids[match] == bits_of(id)) {
        sources[row] = {match, sources[match].last < older ? sources[match].last : kNoRow};
        ++match;
      } else if (row > first) {
        sources[row] = {row - 1, frames_.size() == 1 ? sources[row - 1].last : kNoRow};
      }
    }
    older = std::exchange(first, end);
  }
  return sources;
}

std::vector<Frame> Table::frames() const {
  std::vector<Frame> frames;
  std::span<const Cell> rest = cells_;
  for (const Extent& extent : frames_) {
    frames.push_back({extent.tick, rest.first(extent.rows * width_), width_});
    rest = rest.subspan(extent.rows * width_);
  }
  return frames;
}

void Table::write(Wire& wire) const {
  wire.put_varint(width_);
  wire.put_varint(frames_.size());
  for (Tick tick = 0; const Extent& frame : frames_) {
    wire.put_varint(frame.tick - std::exchange(tick, frame.tick));
    wire.put_varint(frame.rows);
  }
  const std::vector<Sources> sources = trace_ids([&](std::size_t row, Bits guess) {
    wire.put_varint(zigzag(bits_of(cells_[row * width_]) - guess));
    return cells_[row * width_];
  });
  for (std::size_t lane = 1; lane < width_ && !sources.empty(); ++lane) {
    const Column column{&cells_[lane], width_};
    Guess how = best_guess(column, sources);
    wire.choice(how, Guess::trend);
    for (std::size_t row = 0; row < (how == Guess::constant ? 1 : sources.size()); ++row) {
      wire.put_varint(zigzag(column[row] - column.guess(how, sources[row].last, sources[row].before)));
    }
  }
}

Table Table::read(Wire& wire, std::size_t& budget) {
  const auto spend = [&](std::size_t count, std::size_t each) {
    expect_at_most(count * each, budget);
    budget -= count * each;
    return count;
  };
  Table table;
  const std::size_t width = table.width_ = wire.take_varint();
  expect(width >= 1 && width <= kMaxWidth);
  table.frames_.resize(spend(wire.take_varint(), kCellsPerFrame));
  std::size_t rows = 0;
  for (std::int64_t tick = 0; Extent& frame : table.frames_) {
    expect((tick += wire.take_varint()) < -kLongAgo);
    frame = {static_cast<Tick>(tick), wire.take_varint()};
    rows += spend(frame.rows, width + kCellsPerRow);
  }
  std::vector<Cell>& cells = table.cells_;
  cells.resize(rows * width);
  const auto corrected = [&](Bits guess) { return static_cast<Cell>(guess + unzigzag(wire.take_varint())); };
  const std::vector<Sources> sources =
      table.trace_ids([&](std::size_t row, Bits guess) { return cells[row * width] = corrected(guess); });
  for (std::size_t lane = 1; lane < width && rows > 0; ++lane) {
    const Column column{&cells[lane], width};
    Guess how{};
    wire.choice(how, Guess::trend);
    for (std::size_t row = 0; row < rows; ++row) {
      const bool copied = how == Guess::constant && row > 0;
      cells[row * width + lane] =
          copied ? cells[lane] : corrected(column.guess(how, sources[row].last, sources[row].before));
    }
  }
  return table;
}

}  // namespace neonhold::replay
