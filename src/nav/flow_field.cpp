#include "nav/flow_field.hpp"

#include <algorithm>

namespace neonhold {
namespace {

struct Tier {
  std::size_t reach = 0;
  int nodes_a_tick = 0;
};

// On the ground, the first reaches 18 m in 20 ticks and the second 44 m in 2 s. The larger ones do not fit the cache,
// and at the first one's pace they would take most of a tick's time.
constexpr std::array<Tier, 4> kTiers{{{4000, 200}, {24000, 100}, {130000, 40}, {SIZE_MAX, 40}}};
constexpr std::uint32_t kFirstSweep = 0xffffef;  // They count downward.
constexpr int kFirstSweepNodesATick = 400;       // Until it is over, the far nodes know no way at all.

/// For each direction, a bit for each level direction that is 90 degrees or more from it.
constexpr auto kSharpTurns = [] {
  std::array<unsigned, kDirections.size()> turns{};
  for (std::size_t from = 0; from < 8; ++from) {
    for (std::size_t to = 0; to < 8; ++to) {
      const int along = kDirections[from].x * kDirections[to].x + kDirections[from].z * kDirections[to].z;
      turns[from] |= along <= 0 ? 1U << to : 0;
    }
  }
  return turns;
}();

}  // namespace

FlowField::FlowField(const Graph& graph, std::size_t reach)
    : graph_(&graph), reach_(reach), cells_(graph.size() + 1, ~Cell{0}) {
  cells_[0] = 0;
}

void FlowField::start(const Sinks& sinks) {
  sinks_ = sinks;
  --sweep_;
  cost_ = 0;
  settled_ = 0;
  queues_[0].nodes.resize(std::max(queues_[0].nodes.size(), sinks.size()));
  for (Queue& queue : queues_) queue.size = 0;
  for (const Node sink : sinks) {
    if (sink == kNoNode) continue;
    cells_[sink + 1] = cell_of_cost(0);
    queues_[0].nodes[queues_[0].size++] = sink;
  }
}

// With no branch, as whether a neighbour improves is too random to predict.
void FlowField::reach_from(Node node) {
  const std::span<const Node> links = graph_->links(node);
  const Cell onward = (cell(node) << 4) & kPathMask;
  const auto reach = [&](std::size_t first, std::size_t end) {
    const std::uint32_t cost = cost_ + kDirectionCosts[first];
    Queue& queue = queues_[cost % queues_.size()];
    if (queue.nodes.size() < queue.size + 4) queue.nodes.resize(2 * queue.size + 4);
    const Cell offer = cell_of_cost(cost) | onward;
    Node* free = &queue.nodes[queue.size];
    for (std::size_t direction = first; direction < end; ++direction) {
      const Node next = links[direction];
      const Cell known = cells_[next + 1];
      const Cell better = (offer | kPathMask) < known ? 1 : 0;
      cells_[next + 1] = known ^ ((known ^ (offer + (direction ^ 1) + 1)) & -better);
      *free = next;
      free += better;
    }
    queue.size = free - queue.nodes.data();
  };
  reach(0, 4);
  reach(4, 8);
  if (links.size() > 8) reach(8, 10);
}

bool FlowField::finished() const {
  return settled_ >= reach_ || std::ranges::all_of(queues_, [](const Queue& queue) { return queue.size == 0; });
}

void FlowField::advance(const Sinks& sinks, int budget) {
  constexpr std::size_t kAhead = 6;  // Nodes. The front of a sweep is a ring, scattered all over memory.
  if (finished() && sinks != sinks_) start(sinks);
  if (sweep_ == kFirstSweep) budget = std::max(budget, kFirstSweepNodesATick);
  while (budget > 0 && !finished()) {
    Queue& queue = queues_[cost_ % queues_.size()];
    for (; queue.size > 0 && budget > 0; --budget) {
      const Node node = queue.nodes[--queue.size];
      __builtin_prefetch(graph_->links(std::max(queue.nodes[std::max(queue.size, kAhead) - kAhead], 0)).data());
      if (cell(node) < cell_of_cost(cost_)) continue;  // It was reached more cheaply since.
      reach_from(node);
      ++settled_;
    }
    cost_ += queue.size == 0 ? 1 : 0;
  }
}

glm::ivec3 FlowField::way(Node node, int steps) const {
  glm::ivec3 offset(0);
  unsigned taken = 0;
  for (Cell path = cell(node) & kPathMask; path != 0 && steps > 0; path >>= 4, --steps) {
    const Cell direction = (path & 15) - 1;
    if ((taken & kSharpTurns[direction]) != 0) break;
    taken |= 1U << direction;
    offset += kDirections[direction];
  }
  return offset;
}

Flow::Flow(const Graph& graph) {
  for (const Tier& tier : kTiers) {
    fields_.emplace_back(graph, tier.reach);
    if (tier.reach >= graph.size()) break;
  }
}

void Flow::advance(int tier, const Sinks& sinks) { fields_[tier].advance(sinks, kTiers.at(tier).nodes_a_tick); }

glm::ivec3 Flow::way(Node node, int steps) const {
  for (const FlowField& field : fields_) {
    if (field.covers(node)) return field.way(node, steps);
  }
  return {};
}

void Flow::hash(Hasher& hasher) const {
  for (const FlowField& field : fields_) field.hash(hasher);
}

}  // namespace neonhold
