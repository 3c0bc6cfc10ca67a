#include "nav/flow_field.hpp"

namespace neonhold {
namespace {

constexpr int kNodesPerTick = 400;
// On the ground, the first reaches 18 m in 10 ticks and the second 100 m in 2.7 s.
constexpr std::array<std::size_t, 3> kReaches{4000, 130000, SIZE_MAX};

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

FlowField::FlowField(const Graph& graph, std::size_t reach) : graph_(&graph), reach_(reach), cells_(graph.size()) {}

void FlowField::start(const Sinks& sinks) {
  sinks_ = sinks;
  ++sweep_;
  cost_ = 0;
  settled_ = 0;
  for (auto& queue : queues_) queue.clear();
  for (const Node sink : sinks) {
    if (sink == kNoNode) continue;
    cells_[sink] = {0, sweep_, 0};
    queues_[0].push_back(sink);
  }
  queued_ = queues_[0].size();
}

void FlowField::reach_from(Node node) {
  const std::uint32_t onward = (cells_[node].path & 0xffffU) << 4;
  const std::span<const Node> links = graph_->links(node);
  for (std::uint32_t direction = 0; direction < links.size(); ++direction) {
    const Node next = links[direction];
    if (next == kNoNode) continue;
    const std::uint32_t cost = cost_ + kDirectionCosts[direction];
    Cell& cell = cells_[next];
    if (cell.sweep == sweep_ && cell.cost <= cost) continue;
    cell = {cost, sweep_, onward + (direction ^ 1) + 1};
    queues_[cost % queues_.size()].push_back(next);
    ++queued_;
  }
}

void FlowField::advance(const Sinks& sinks, int budget) {
  const auto finished = [&] { return queued_ == 0 || settled_ >= reach_; };
  if (finished() && sinks != sinks_) start(sinks);
  while (budget > 0 && !finished()) {
    std::vector<Node>& queue = queues_[cost_ % queues_.size()];
    if (queue.empty()) {
      ++cost_;
      continue;
    }
    const Node node = queue.back();
    queue.pop_back();
    --queued_;
    if (cells_[node].cost != cost_) continue;  // It was reached more cheaply since.
    reach_from(node);
    ++settled_;
    --budget;
  }
}

glm::ivec3 FlowField::way(Node node, int steps) const {
  glm::ivec3 offset(0);
  unsigned taken = 0;
  for (unsigned path = cells_[node].path; path != 0 && steps > 0; path >>= 4, --steps) {
    const unsigned direction = (path & 15) - 1;
    if ((taken & kSharpTurns[direction]) != 0) break;
    taken |= 1U << direction;
    offset += kDirections[direction];
  }
  return offset;
}

Flow::Flow(const Graph& graph) {
  for (const std::size_t reach : kReaches) {
    fields_.emplace_back(graph, reach);
    if (reach >= graph.size()) break;
  }
}

void Flow::advance(int tier, const Sinks& sinks) { fields_[tier].advance(sinks, kNodesPerTick); }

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
