#include "replay/inputs.hpp"

#include "replay/table.hpp"

namespace neonhold::replay {
namespace {

constexpr std::size_t kMaxCells = kMaxChunkTicks * 128;

void transfer(Wire& wire, std::vector<Inputs::Ordered>& orders) {
  wire.list(orders, kMaxChunkOrders, [&](Inputs::Ordered& ordered) {
    SpawnOrder& spawn = ordered.order.spawn;
    wire(ordered.after);
    wire.choice(ordered.order.kind, Order::Kind::rescue);
    wire(spawn.enemy, spawn.prop, spawn.variant, spawn.pose, spawn.velocity, spawn.health, spawn.mass, spawn.idle,
         ordered.order.round);
  });
}

std::array<Command, 2> commands_in(Row row) {
  std::array<Command, 2> commands;
  std::size_t lane = 1;
  for (Command& command : commands) {
    each_number(command, [&]<class Number>(Number& number) {
      expect(lane < row.size());
      number = static_cast<Number>(row[lane]);
      expect(static_cast<Cell>(number) == row[lane++]);
    });
  }
  expect(lane == row.size());
  return commands;
}

}  // namespace

std::string encode(Inputs inputs) {
  Table table;
  table.start_frame(0);
  for (Cell index = 0; std::array<Command, 2>& commands : inputs.ticks) {
    table.add_row(index++, [&](std::vector<Cell>& cells) {
      for (Command& command : commands) each_number(command, [&](Cell number) { cells.push_back(number); });
    });
  }
  Wire wire;
  table.write(wire);
  transfer(wire, inputs.orders);
  return wire.written();
}

Inputs decode_inputs(std::string_view body) {
  Wire wire(body);
  std::size_t budget = kMaxCells;
  const Table table = Table::read(wire, budget);
  const std::vector<Frame> frames = table.frames();
  expect(frames.size() == 1);
  expect_at_most(frames.front().size(), kMaxChunkTicks);

  Inputs inputs;
  for (std::size_t row = 0; row < frames.front().size(); ++row) inputs.ticks.push_back(commands_in(frames[0].row(row)));
  transfer(wire, inputs.orders);
  wire.expect_end();
  expect(std::ranges::is_sorted(inputs.orders, {}, &Inputs::Ordered::after));
  expect(inputs.orders.empty() || inputs.orders.back().after <= inputs.ticks.size());
  return inputs;
}

}  // namespace neonhold::replay
