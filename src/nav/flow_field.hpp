#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/hash.hpp"
#include "nav/graph.hpp"

namespace neonhold {

/// Where paths end. Two, since a target on an island also draws everything else to the nearest shore.
using Sinks = std::array<Node, 2>;

/// For each node near the sinks, the next step toward them. Dijkstra's search runs a slice at a time, so no tick is
/// slow, and writes over the last sweep. An older step can only lead into a newer one, so there is never a loop.
class FlowField {
 public:
  /// A sweep stops after `reach` nodes.
  FlowField(const Graph& graph, std::size_t reach);

  /// Settles at most `budget` nodes. Between sweeps, starts one if the sinks have moved.
  void advance(const Sinks& sinks, int budget);

  /// Whether this sweep or the last reached the node.
  [[nodiscard]] bool covers(Node node) const { return cell(node) >> kSweepShift <= sweep_ + 1; }
  /// The offset in cells along the path's first steps, at most five and only as far as it runs fairly straight.
  /// Heading that way always gets on, so no line need be checked. Zero at a sink.
  [[nodiscard]] glm::ivec3 way(Node node, int steps) const;

  void hash(Hasher& hasher) const { hasher.add(cells_, sweep_, cost_, settled_); }

 private:
  /// From the top: 24 bits that count sweeps downward, enough for two weeks of play; 20 of cost; and 20 for its next
  /// five steps, each a direction + 1, or 0 at the end. So a newer or cheaper way is simply a smaller number.
  using Cell = std::uint64_t;
  static constexpr int kCostShift = 20;
  static constexpr int kSweepShift = 40;
  static constexpr Cell kPathMask = (Cell{1} << kCostShift) - 1;

  struct Queue {
    std::vector<Node> nodes;
    std::size_t size = 0;
  };

  [[nodiscard]] Cell cell(Node node) const { return cells_[node + 1]; }
  [[nodiscard]] Cell cell_of_cost(std::uint32_t cost) const {
    return Cell{sweep_} << kSweepShift | Cell{cost} << kCostShift;
  }

  void start(const Sinks& sinks);
  void reach_from(Node node);
  [[nodiscard]] bool finished() const;

  const Graph* graph_;
  std::size_t reach_;
  std::vector<Cell> cells_;  // The first stands for kNoNode, and is never improved on.
  Sinks sinks_{kNoNode, kNoNode};
  std::uint32_t sweep_ = 0xfffff0;
  std::uint32_t cost_ = 0;
  std::size_t settled_ = 0;
  std::array<Queue, 4> queues_;  // By cost modulo 4, as no step costs more than 3.
};

/// Fields of growing reach. The small ones are fresh where it matters, and the large ones show the way from afar.
class Flow {
 public:
  explicit Flow(const Graph& graph);

  [[nodiscard]] int tiers() const { return static_cast<int>(fields_.size()); }
  /// One tick's work. Different tiers may advance on different threads.
  void advance(int tier, const Sinks& sinks);
  /// As FlowField::way, from the freshest field that knows. Zero also where no path is known.
  [[nodiscard]] glm::ivec3 way(Node node, int steps) const;

  void hash(Hasher& hasher) const;

 private:
  std::vector<FlowField> fields_;
};

}  // namespace neonhold
