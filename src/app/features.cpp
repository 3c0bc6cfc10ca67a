#include "app/directing.hpp"
#include "app/feature.hpp"
#include "app/recording.hpp"
#include "app/scoreboard.hpp"
#include "app/shell.hpp"
#include "app/teaching.hpp"

namespace neonhold {

std::vector<std::unique_ptr<Feature>> make_features(Shell& shell) {
  std::vector<std::unique_ptr<Feature>> features;
  // The recorder comes before the scoreboard, which files what it has written.
  features.push_back(make_recording(shell));
  features.push_back(make_scoreboard(shell));

  features.push_back(make_teaching(shell));

  features.push_back(make_directing(shell));

  return features;
}

}  // namespace neonhold
