#include "app/feature.hpp"
#include "app/recording.hpp"
#include "app/shell.hpp"

namespace neonhold {

std::vector<std::unique_ptr<Feature>> make_features([[maybe_unused]] Shell& shell) {
  std::vector<std::unique_ptr<Feature>> features;
  // The recorder comes before the scoreboard, which files what it has written.
  features.push_back(make_recording(shell));

  // The tutorial and the hints.

  // The director.

  return features;
}

}  // namespace neonhold
