#include "settings/user_files.hpp"

#include <SDL3/SDL_error.h>
#include <SDL3/SDL_iostream.h>

#include <cstdlib>
#include <format>
#include <random>

#include "core/error.hpp"

namespace neonhold {
namespace {
namespace fs = std::filesystem;

fs::path variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

fs::path user_folder(const char* xdg_variable, const char* in_home) {
  const fs::path given = variable(xdg_variable);
  return (given.is_absolute() ? given : variable("HOME") / in_home) / "neonhold";
}

/// SDL's flush also reaches the disk, which the standard library's does not.
void write_to_disk(const fs::path& path, std::string_view bytes) {
  SDL_IOStream* file = SDL_IOFromFile(path.c_str(), "wb");
  if (file == nullptr) throw fs::filesystem_error("", {errno, std::generic_category()});
  const bool written = SDL_WriteIO(file, bytes.data(), bytes.size()) == bytes.size() && SDL_FlushIO(file);
  if (!SDL_CloseIO(file) || !written) throw fs::filesystem_error("", {errno, std::generic_category()});
}

void replace(const fs::path& target, const fs::path& draft, std::string_view bytes) {
  const fs::file_status old = fs::status(target);
  if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
    throw fs::filesystem_error("", std::make_error_code(std::errc::permission_denied));
  }
  fs::create_directories(target.parent_path());
  write_to_disk(draft, bytes);
  if (fs::is_regular_file(old)) fs::permissions(draft, old.permissions());
  fs::rename(draft, target);
}

}  // namespace

fs::path config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }

fs::path data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

fs::path state_folder() { return user_folder("XDG_STATE_HOME", ".local/state"); }

void write_file_atomically(const fs::path& path, std::string_view bytes) {
  fs::path draft;
  try {
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    if (fs::is_other(target)) throw fs::filesystem_error("", std::make_error_code(std::errc::not_supported));
    draft = target.parent_path() / std::format(".neonhold-{:08x}.part", std::random_device()());
    replace(target, draft, bytes);
  } catch (const fs::filesystem_error& error) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw UserError({path.string()}, "cannot write this file: " + error.code().message());
  }
}

}  // namespace neonhold
