#pragma once

#include <string>
#include <vector>

namespace neonhold {

/// What one call on a Fields says of its key.
struct Declaration {
  std::string key;
  std::string type;                // Such as "whole number".
  std::string range;               // With its unit.
  std::string usual;               // What it is if the file leaves it out. Empty if that is nothing.
  std::vector<std::string> names;  // That a choice or a reference may take.
  bool required = false;
  bool given = false;  // By the file that was read.
};

/// One table of one file, as its reader declared it.
struct SurveyedTable {
  std::vector<std::string> path;  // The kind of file and the keys that lead here, such as weapons, bullet.
  std::vector<Declaration> keys;
};

/// While it lives, it hears of every table that its thread reads through Fields.
class Survey {
 public:
  Survey();
  ~Survey();
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  std::vector<SurveyedTable> tables;
};

}  // namespace neonhold
