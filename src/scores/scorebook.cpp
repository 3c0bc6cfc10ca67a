#include "scores/scorebook.hpp"

#include <format>

#include "core/digits.hpp"
#include "replay/header.hpp"

namespace neonhold {
namespace {

/// A run that was left within its first wave is not worth a server's time.
bool is_worth_sending(const Entry& entry) {
  return entry.board.rules != kUnrankedRules && (entry.outcome != "time" || entry.stats.waves > 0);
}

std::string note_on(const Reply& reply) {
  if (reply.run) return "Online rank " + with_commas(reply.run->rank);
  if (reply.error == "name") return "Not sent until you pick another name: " + reply.reason;
  return (reply.retry_after > 0 ? "Will be sent later: " : "Not on the online board: ") + reply.reason;
}

/// A message of the form "FILE: what is wrong", less the file.
std::string_view problem_in(std::string_view message) {
  const std::size_t colon = message.rfind(": ");
  return colon == std::string_view::npos ? message : message.substr(colon + 2);
}

}  // namespace

Scorebook::Scorebook(const Content& content, const std::filesystem::path& folder)
    : folder_(folder), rules_(rules_of(content)), names_(content) {
  const bool opened = attempt("Scores will last only until you quit", [&] {
    create_directories(folder);
    store_ = std::make_unique<Store>(folder / kScoresFile, Store::Use::game);
  });
  if (!opened) store_ = Store::in_memory();
  courier_.emplace(*store_, folder, [this](const Entry& sent, const Reply& reply) { hear(sent, reply); });
}

Scorebook::~Scorebook() {
  courier_->send_to(std::nullopt);
  store_unsaved();
}

void Scorebook::meet(const Content& content) {
  attempt("The boards may be another content's", [&] {
    rules_ = rules_of(content);
    names_ = NameFilter(content);
  });
}

void Scorebook::follow(const std::string& name, const std::string& server) {
  if (name != asked_name_) follow_name(name);
  if (server != asked_server_) follow_server(server);
}

void Scorebook::follow_name(const std::string& name) {
  asked_name_ = name;
  const auto checked = names_.check(name);
  if (!checked && !name.empty()) notice("Your name is not used: " + checked.error());
  name_ = checked.value_or("");
  if (!name_.empty() && attempt("The outbox cannot be used", [&] { store_->rename_held(name_); })) courier_->wake();
}

void Scorebook::follow_server(const std::string& server) {
  asked_server_ = server;
  const auto remote = Remote::at(server);
  if (!remote && !server.empty()) notice("Nothing is sent: " + remote.error());
  server_ = remote ? std::optional(*remote) : std::nullopt;
  if (server_) attempt("The outbox cannot be used", [&] { store_->meet_server(server_->url(), rules_); });
  courier_->send_to(server_);
}

void Scorebook::add(const ReplayHeader& header, const std::filesystem::path& recording) {
  Entry entry = entry_of(header, name_);
  entry.recording = recording.filename().string();
  const std::int64_t earlier_best = best(entry.board);
  {
    const std::scoped_lock lock(mutex_);
    last_ = {entry, earlier_best};
  }
  unsaved_.push_back(std::move(entry));
  store_unsaved();
}

std::expected<std::string, std::string> Scorebook::name_last(std::string_view typed) {
  auto name = names_.check(typed);
  if (!name) return name;
  follow(*name, asked_server_);
  if (std::optional<LastRun> run = last(); run && run->entry.name != *name) {
    run->entry.name = *name;
    unsaved_.push_back(run->entry);
    store_unsaved();
  }
  return name;
}

void Scorebook::store_unsaved() {
  attempt("The score cannot be saved", [&] {
    for (; !unsaved_.empty(); unsaved_.erase(unsaved_.begin())) {
      const std::scoped_lock lock(mutex_);  // So that no verdict arrives before the run's id is known.
      const bool to_send = server_ && is_worth_sending(unsaved_.front());
      const Entry stored = store_->add(unsaved_.front(), {.to_send = to_send}).entry;
      if (stored.seed == last_->entry.seed) last_ = {stored, last_->earlier_best, to_send ? "Sending..." : ""};
    }
  });
  courier_->wake();
}

std::optional<LastRun> Scorebook::last() const {
  const std::scoped_lock lock(mutex_);
  return last_;
}

std::string Scorebook::player() const {
  try {
    return to_hex(Identity::load(folder_).id());
  } catch (const std::exception&) {  // The recorder has said so.
    return {};
  }
}

void Scorebook::hear(const Entry& sent, const Reply& reply) {
  const std::scoped_lock lock(mutex_);
  if (last_ && last_->entry.id == sent.id) last_->note = note_on(reply);
  if (reply.retry_after > 0) {
    if (sent.id <= told_of_delay_) return;
    told_of_delay_ = sent.id;
  }
  notices_.push_back(std::format("Score {}. {}", with_commas(sent.score), note_on(reply)));
}

void Scorebook::notice(std::string text) {
  const std::scoped_lock lock(mutex_);
  if (!std::ranges::contains(notices_, text)) notices_.push_back(std::move(text));
}

std::vector<std::string> Scorebook::take_notices() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(notices_, {});
}

bool Scorebook::attempt(std::string_view what, const std::function<void()>& use) {
  try {
    use();
    return true;
  } catch (const std::filesystem::filesystem_error& error) {
    notice(std::format("{}: {}", what, error.code().message()));
  } catch (const std::exception& error) {
    notice(std::format("{}: {}", what, problem_in(error.what())));
  }
  return false;
}

std::int64_t Scorebook::best(const Board& board) {
  const BoardSlice top = slice(board, 0, 1);
  return top.runs.empty() ? 0 : top.runs.front().score;
}

BoardSlice Scorebook::slice(const Board& board, std::int64_t offset, int count) {
  BoardSlice slice{board};
  attempt("The boards cannot be read", [&] { slice = store_->slice(board, offset, count); });
  return slice;
}

std::vector<BoardSlice> Scorebook::boards() {
  std::vector<BoardSlice> boards;
  attempt("The boards cannot be read", [&] { boards = store_->boards(); });
  return boards;
}

std::filesystem::path Scorebook::recording_of(const Entry& entry) const {
  return folder_ / "replays" / entry.recording;
}

template <class Value, class Work>
Coming<Value> Scorebook::start_errand(Work work) {
  errands_.remove_if([](const Errand& errand) { return errand.done.load(); });
  for (Errand& errand : errands_) errand.thread.request_stop();  // Not waited for, since a name look-up cannot be cut.
  std::packaged_task<std::expected<Value, std::string>(const std::stop_token&)> task(std::move(work));
  Coming<Value> coming = task.get_future();
  Errand& errand = errands_.emplace_back();
  errand.thread = std::jthread([&errand, task = std::move(task)](const std::stop_token& stop) mutable {
    task(stop);
    errand.done = true;
  });
  return coming;
}

Coming<BoardSlice> Scorebook::fetch_slice(const Board& board, std::int64_t offset, int count) {
  return start_errand<BoardSlice>(
      [=, server = server_.value()](const std::stop_token& stop) { return server.slice(board, offset, count, stop); });
}

Coming<std::filesystem::path> Scorebook::fetch_replay(const Entry& entry) {
  std::filesystem::path file;  // If it stays empty, the download fails.
  attempt("There is no folder for the replay", [&] { file = downloads_.emplace().path() / "online.nhr"; });
  return start_errand<std::filesystem::path>(
      [file, id = entry.id, server = server_.value()](const std::stop_token& stop) {
        return server.download(id, file, stop);
      });
}

}  // namespace neonhold
