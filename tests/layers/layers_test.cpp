#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "core/files.hpp"
#include "support/support.hpp"

namespace neonhold::testing {
namespace {

namespace fs = std::filesystem;
using Layers = std::map<std::string, std::set<std::string>>;

/// What each folder's CMakeLists.txt says that it uses, and the folder itself.
Layers read_layers() {
  Layers layers;
  std::ifstream list(program_folder() / "layers.txt");
  for (std::string line; std::getline(list, line);) {
    std::istringstream words(line);
    const std::vector<std::string> names(std::istream_iterator<std::string>(words), {});
    layers[names.at(0)].insert_range(names);
  }
  return layers;
}

/// Calls visit(file, line) for each line of each source file in a folder.
template <class Visit>
void each_line(const std::string& layer, const Visit& visit) {
  for (const auto& entry : fs::recursive_directory_iterator(source_path(layer == "bench" ? layer : "src/" + layer))) {
    std::ifstream file(entry.path());
    for (std::string line; entry.path().extension().string().ends_with("pp") && std::getline(file, line);)
      visit(entry.path(), line);
  }
}

TEST(Layers, EveryIncludeIsOnItsFoldersList) {
  const Layers layers = read_layers();
  int includes = 0;
  for (const auto& [layer, allowed] : layers) {
    each_line(layer, [&](const fs::path& file, const std::string& line) {
      constexpr std::string_view kInclude = "#include \"";
      if (!line.starts_with(kInclude)) return;
      ++includes;
      EXPECT_TRUE(allowed.contains(line.substr(kInclude.size(), line.find('/') - kInclude.size())))
          << file << ": " << line;
    });
  }
  EXPECT_GT(includes, 300);
  EXPECT_EQ(std::ssize(layers), std::ranges::distance(fs::directory_iterator(source_path("src"))) + 1);
}

TEST(Layers, TheRulesAndThePresentationKnowNothingOfEachOther) {
  const Layers layers = read_layers();
  const std::set<std::string> rules{"physics", "nav", "flock", "game"};
  const std::set<std::string> shared{"core", "content", "view"};
  for (const std::string& layer : rules) {
    for (const std::string& used : layers.at(layer))
      EXPECT_TRUE(rules.contains(used) || shared.contains(used)) << layer << " uses " << used;
  }
  for (const auto* layer : {"render", "audio", "ui", "input", "screens", "settings", "view", "content"}) {
    for (const std::string& used : layers.at(layer)) EXPECT_FALSE(rules.contains(used)) << layer << " uses " << used;
  }
}

TEST(Layers, TheRulesUseNothingThatDiffersBetweenMachines) {
  for (const auto* layer : {"physics", "nav", "flock", "game", "playtest"}) {
    each_line(layer, [](const fs::path& file, const std::string& line) {
      for (const auto* banned :
           {"std::sin(", "std::cos(", "std::tan(", "std::atan", "std::acos", "std::asin", "std::pow(", "std::exp(",
            "std::log", "glm::slerp", "glm::angleAxis", "std::unordered_", "std::hash", "hn::MulAdd", "SDL3/"}) {
        EXPECT_FALSE(line.contains(banned)) << file << ": " << line;
      }
    });
  }
}

}  // namespace
}  // namespace neonhold::testing
