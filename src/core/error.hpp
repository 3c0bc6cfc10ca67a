#pragma once

#include <stdexcept>
#include <string>

namespace neonhold {

/// Where in a user's file something was said.
struct Place {
  std::string file;
  int line = 0;  // 0: the file as a whole.
};

/// Bad usage, bad input or a missing device. The program prints it as one line and exits with 2.
class UserError : public std::runtime_error {
 public:
  explicit UserError(const std::string& problem) : std::runtime_error("neonhold: " + problem) {}
  UserError(const Place& place, const std::string& problem)
      : std::runtime_error(place.file + (place.line > 0 ? ":" + std::to_string(place.line) : "") + ": " + problem) {}
};

}  // namespace neonhold
