#include "scores/server/judge.hpp"

#include <format>
#include <iostream>

#include "core/temp_folder.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kMaxOpenBytes = 4 * kMaxUploadBytes;
constexpr std::size_t kRememberedVerdicts = 4096;
constexpr std::size_t kTicketDigits = 32;

Reply reply_to(const Refusal& refusal) {
  switch (refusal.kind) {
    case Refusal::Kind::malformed: return failure(400, "malformed", refusal.reason);
    case Refusal::Kind::too_large: return failure(413, "too_large", refusal.reason);
    case Refusal::Kind::other_rules: return failure(422, "other_rules", refusal.reason);
    case Refusal::Kind::other_content: return failure(422, "other_content", refusal.reason);
    case Refusal::Kind::unranked: return failure(422, "unranked", refusal.reason);
    case Refusal::Kind::impossible: return failure(422, "impossible", refusal.reason);
    case Refusal::Kind::out_of_time: return failure(503, "out_of_time", refusal.reason, 3600);
  }
  std::unreachable();
}

Reply reply_to(const Store::Filing& filing) {
  if (filing.fate == Store::Fate::barred) return failure(403, "removed", "the host has removed this run or its player");
  if (filing.fate == Store::Fate::outdone) {
    return failure(409, "outdone", "another run with this seed is on the board, and scores at least as much");
  }
  return {.run = filing.entry};
}

bool is_signed(const ReplayHeader& header, std::string_view upload, std::string_view name, std::string_view digits) {
  Signature signature{};
  return from_hex(digits, signature) && signed_by(header.player, signed_message(name, upload), signature);
}

void log_verdict(const std::string& name, const Reply& reply) {
  const std::string line = reply.run ? std::format("stored run {} by {}: {} in {}\n", reply.run->id, name,
                                                   reply.run->score, reply.run->board.mode)
                                     : std::format("refused a run by {}: {}\n", name, reply.reason);
  std::cout << line << std::flush;
}

}  // namespace

Judge::Judge(const Content& content, Store& store, const JudgeOptions& options)
    : options_(options), store_(store), names_(content, options.words), verifier_(content) {
  for (int i = 0; i < options.workers; ++i) workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

Judge::~Judge() {
  for (std::jthread& worker : workers_) worker.request_stop();  // All at once, before the first is waited for.
}

Reply Judge::submit(std::string upload, const std::string& typed_name, std::string_view signature) {
  const Verdict claim = verifier_.admit(upload);
  if (!claim) return reply_to(claim.error());
  if (!is_signed(*claim, upload, typed_name, signature)) {
    return failure(403, "not_yours", "only the player who played a run can send it");
  }
  const auto name = names_.check(typed_name);
  if (!name) return failure(422, "name", name.error());
  if (const auto filing = store_.recognise(entry_of(*claim, *name))) return reply_to(*filing);
  return enqueue({std::string(signature.substr(0, kTicketDigits)), std::move(upload), *name});
}

Reply Judge::verdict(const std::string& ticket) const {
  const std::scoped_lock lock(mutex_);
  const auto found = replies_.find(ticket);
  if (found != replies_.end()) return found->second;
  return failure(404, "no_ticket", "the server has lost the run from its queue; send it again", 1);
}

Reply Judge::enqueue(Case next) {
  const std::scoped_lock lock(mutex_);
  Reply pending{.status = 202, .ticket = next.ticket};
  if (replies_.contains(next.ticket) && replies_[next.ticket].status == pending.status) return pending;
  if (open_cases_ >= options_.queue || open_bytes_ + next.upload.size() > kMaxOpenBytes) {
    return failure(503, "busy", "the server's queue is full", 5);
  }
  std::erase(closed_, next.ticket);
  replies_[next.ticket] = pending;
  ++open_cases_;
  open_bytes_ += next.upload.size();
  waiting_.push_back(std::move(next));
  arrived_.notify_one();
  return pending;
}

void Judge::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (arrived_.wait(lock, stop, [this] { return !waiting_.empty(); }) && !stop.stop_requested()) {
    const Case heard = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    Reply reply = try_case(heard, stop);
    if (!stop.stop_requested()) log_verdict(heard.name, reply);
    lock.lock();
    close_case(heard, std::move(reply));
  }
}

Reply Judge::try_case(const Case& heard, const std::stop_token& stop) {
  try {
    const TempFolder scratch;
    const std::filesystem::path replay = scratch.path() / "run.nhr";
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(options_.time_limit);
    const Verdict proven = verifier_.verify(heard.upload, deadline, stop, replay);
    if (!proven) return reply_to(proven.error());
    return reply_to(store_.add(entry_of(*proven, heard.name), {.replay = replay}));
  } catch (const std::exception& error) {  // Such as a full disk.
    std::cerr << std::format("{}\n", error.what());
    return failure(507, "cannot_store", "the server cannot store the run now", 300);
  }
}

void Judge::close_case(const Case& heard, Reply reply) {
  --open_cases_;
  open_bytes_ -= heard.upload.size();
  replies_[heard.ticket] = std::move(reply);
  closed_.push_back(heard.ticket);
  if (closed_.size() <= kRememberedVerdicts) return;
  replies_.erase(closed_.front());
  closed_.pop_front();
}

}  // namespace neonhold
