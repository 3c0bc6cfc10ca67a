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
  [[nodiscard]] bool covers(Node node) const { return cells_[node].sweep + 1U >= sweep_; }
  /// The offset in cells along the path's first steps, at most five and only as far as it runs fairly straight.
  /// Heading that way always gets on, so no line need be checked. Zero at a sink.
  [[nodiscard]] glm::ivec3 way(Node node, int steps) const;

  void hash(Hasher& hasher) const { hasher.add(cells_, sweep_, cost_, settled_); }

 private:
  struct Cell {
    std::uint64_t cost : 20 = 0;
    std::uint64_t sweep : 24 = 0;  // Enough for two weeks of play.
    std::uint64_t path : 20 = 0;   // Its next five steps, four bits each: a direction + 1, or 0 at the end.
  };

  void start(const Sinks& sinks);
  void reach_from(Node node);

  const Graph* graph_;
  std::size_t reach_;
  std::vector<Cell> cells_;
  Sinks sinks_{kNoNode, kNoNode};
  std::uint32_t sweep_ = 2;  // No cell is covered at first.
  std::uint32_t cost_ = 0;
  std::size_t settled_ = 0;
  std::size_t queued_ = 0;
  std::array<std::vector<Node>, 4> queues_;  // By cost modulo 4, as no step costs more than 3.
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
