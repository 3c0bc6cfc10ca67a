#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/temp_folder.hpp"

namespace neonhold {
struct Content;
}

namespace neonhold::testing {

/// Loaded once for each process.
const Content& shipped_content();

/// A path in the checkout, such as "scenarios/emp.toml".
std::filesystem::path source_path(std::string_view relative);

using neonhold::TempFolder;

struct ProgramResult {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs a program to its end, with no shell interpreting the words.
ProgramResult run_program(const std::vector<std::string>& words);

/// Runs build/neonhold. `environment` holds arguments for env(1), such as "NAME=value" or "-uNAME".
ProgramResult run_game(const std::vector<std::string>& arguments, const std::vector<std::string>& environment = {});

}  // namespace neonhold::testing
