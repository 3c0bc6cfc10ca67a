#include "nav/graph.hpp"

#include <algorithm>

namespace neonhold {

void Graph::find_islands() {
  constexpr int kUnseen = -1;
  islands_.assign(size(), kUnseen);
  std::vector<Node> found;
  for (Node first = 0; first < static_cast<Node>(size()); ++first) {
    if (islands_[first] != kUnseen) continue;
    const int island = islands_[first] = static_cast<int>(island_sizes_.size());
    found.assign(1, first);
    for (std::size_t i = 0; i < found.size(); ++i) {
      for (const Node next : links(found[i])) {
        if (next == kNoNode || islands_[next] != kUnseen) continue;
        islands_[next] = island;
        found.push_back(next);
      }
    }
    island_sizes_.push_back(static_cast<int>(found.size()));
  }
}

int Graph::largest_island() const {
  return static_cast<int>(std::ranges::max_element(island_sizes_) - island_sizes_.begin());
}

}  // namespace neonhold
