#include "core/temp_folder.hpp"

#include <cstdlib>

#include "core/files.hpp"

namespace neonhold {
namespace fs = std::filesystem;

TempFolder::TempFolder() {
  std::string pattern = (fs::temp_directory_path() / "neonhold-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a temporary folder");
  path_ = pattern;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(std::string_view relative, std::string_view text) const {
  fs::path file = path_ / relative;
  fs::create_directories(file.parent_path());
  write_file(file, text);
  return file;
}

}  // namespace neonhold
