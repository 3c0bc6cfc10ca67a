#include "app/scores.hpp"

#include <format>
#include <iostream>
#include <thread>

#include "content/content.hpp"
#include "core/digits.hpp"
#include "replay/upload.hpp"
#include "scores/remote.hpp"
#include "scores/store.hpp"
#include "settings/user_files.hpp"

namespace neonhold {
namespace {

constexpr int kPatience = 60;  // s for which `submit` waits for room at a busy server.
constexpr std::int64_t kRowsInATable = 10;

Reply submit_when_there_is_room(const Remote& server, const std::string& upload, const std::string& name) {
  const Identity player = Identity::load();
  for (int waited = 0;;) {
    Reply reply = server.submit(upload, name, player);
    waited += std::max(reply.retry_after, 1);
    if ((reply.error != "busy" && reply.error != "too_often") || waited > kPatience) return reply;
    std::this_thread::sleep_for(std::chrono::seconds(reply.retry_after));
  }
}

/// In the order of the menus, with the present rules first.
std::vector<BoardSlice> local_boards(const Content& content, const std::string& rules, std::int64_t top) {
  const std::filesystem::path file = data_folder() / kScoresFile;
  if (!exists(file)) return {};
  const Store store(file, Store::Use::game);
  std::vector<BoardSlice> boards = store.boards();
  for (BoardSlice& board : boards) board = store.slice(board.board, 0, top);
  const std::vector<Board> menu = boards_of(content, "");
  std::ranges::sort(boards, {}, [&](const BoardSlice& slice) {
    const Board& board = slice.board;
    return std::tuple(board.rules != rules, board.rules, std::ranges::find(menu, Board{"", board.mode, board.round}),
                      board.vr);
  });
  return boards;
}

void print_table(const std::string& title, const BoardSlice& slice) {
  constexpr std::string_view kRow = "{:>5}  {:<24} {:>13} {:>6} {:>8} {:>10} {:>7} {:>7}  {}\n";
  std::cout << title << '\n'
            << std::format(kRow, "#", "name", "score", "waves", "kills", "dealt", "taken", "time", "date");
  for (const Entry& run : slice.runs) {
    const RunStats& stats = run.stats;
    std::cout << std::format(kRow, run.rank, run.name, with_commas(run.score), stats.waves,
                             with_commas(stats.all_kills()), with_commas(std::llround(stats.damage_dealt)),
                             with_commas(std::llround(stats.damage_taken)), minutes_text(stats.seconds),
                             date_text(run.time));
  }
  if (const auto more = slice.total - std::ssize(slice.runs); more > 0) {
    std::cout << std::format("       and {} more\n", with_commas(more));
  }
}

}  // namespace

int run_submit(const SubmitOptions& options, const ContentFolders& /*folders*/) {
  const auto server = Remote::at(options.server);
  if (!server) throw UserError(server.error());
  const Reply reply = submit_when_there_is_room(*server, make_upload(options.replay), options.name);
  if (!reply.run) {
    std::cerr << std::format("{}: {}: {}\n", options.replay, reply.retry_after > 0 ? "not sent" : "refused",
                             reply.reason);
    return 1;
  }
  const Entry& run = *reply.run;
  std::cout << std::format("Accepted: {} scored {}, rank {}. {}/run?id={}\n", run.name, run.score, run.rank,
                           server->url(), run.id);
  return 0;
}

int run_scores(const ScoresOptions& options, const ContentFolders& folders) {
  const Content content = load_content(folders);
  const std::string rules = rules_of(content);
  const auto boards = local_boards(content, rules, options.top.value_or(options.json ? INT64_MAX : kRowsInATable));
  if (options.json) {
    std::cout << boards_json(rules, boards) << '\n';
    return 0;
  }
  if (boards.empty()) std::cout << "No runs yet.\n";
  for (const BoardSlice& slice : boards) {
    const std::string& own = slice.board.rules;
    const std::string which = own == kUnrankedRules ? ", unranked" : ", under the rules " + own;
    if (&slice != &boards.front()) std::cout << '\n';
    print_table(title_of(content, slice.board) + (own == rules ? "" : which), slice);
  }
  return 0;
}

}  // namespace neonhold
