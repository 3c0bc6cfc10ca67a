#include "app/play.hpp"

#include "app/client.hpp"
#include "app/engines.hpp"
#include "content/content.hpp"

namespace neonhold {
namespace {

ModeId find_mode(const Content& content, const std::string& name) {
  if (!content.modes.find(name) && find_name(std::array{std::string("bastion")}, name)) throw_not_built("Bastion");
  return content.modes.get(name);
}

}  // namespace

int run_play(const PlayOptions& options, const ContentFolders& folders) {
  EventQueue events;  // First, so that a signal during loading also ends the program in good order.
  const Content content = load_content(folders);
  const auto mode = options.mode.transform([&](const std::string& name) { return find_mode(content, name); });
  const auto arena = options.arena.transform([&](const std::string& name) { return content.arenas.get(name); });
  Client client(content, {arena, options.seed, with_flock_device(options.engine, Pace::real_time)}, options.size,
                options.quality);
  client.run(events, mode);
  return 0;
}

}  // namespace neonhold
