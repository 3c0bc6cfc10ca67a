#include "core/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/error.hpp"

namespace neonhold {
namespace {

UserError system_error_for(const std::filesystem::path& path, const std::string& action) {
  return {{path.string()}, "cannot " + action + " this file: " + std::generic_category().message(errno)};
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  std::ifstream stream(path, std::ios::binary);
  std::string bytes;
  std::array<char, 16384> chunk{};
  while (stream.read(chunk.data(), chunk.size()) || stream.gcount() > 0) {  // In chunks, as a pipe has no size.
    bytes.append(chunk.data(), stream.gcount());
    if (bytes.size() > max_bytes) {
      throw UserError({path.string()}, "the file is over the limit of " + std::to_string(max_bytes >> 20) + " MiB");
    }
  }
  if (!stream.eof()) throw system_error_for(path, "read");
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream stream(path, std::ios::binary);
  if (!(stream << bytes << std::flush)) throw system_error_for(path, "write");
}

std::filesystem::path program_folder() { return std::filesystem::canonical("/proc/self/exe").parent_path(); }

}  // namespace neonhold
