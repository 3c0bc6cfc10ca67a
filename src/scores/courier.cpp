#include "scores/courier.hpp"

#include "core/error.hpp"
#include "replay/upload.hpp"

namespace neonhold {
namespace {

using std::chrono::seconds;

constexpr seconds kFirstRest{2};
constexpr seconds kLongestRest{300};  // Also how often it looks for what another copy of the game left behind.

Store::Sending sending_after(const Reply& reply) {
  if (reply.error == "name") return Store::Sending::held;
  return reply.retry_after > 0 ? Store::Sending::later : Store::Sending::over;
}

}  // namespace

Courier::Courier(Store& store, std::filesystem::path folder, Report report)
    : store_(store),
      folder_(std::move(folder)),
      report_(std::move(report)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Courier::send_to(std::optional<Remote> server) {
  {
    const std::scoped_lock lock(mutex_);
    server_ = std::move(server);
    std::exchange(trip_, std::stop_source()).request_stop();
  }
  wake();
}

void Courier::wake() {
  const std::scoped_lock lock(mutex_);
  due_ = true;
  woken_.notify_one();
}

void Courier::work(const std::stop_token& stop) {
  const std::stop_callback on_stop(stop, [this] { send_to(std::nullopt); });
  std::unique_lock lock(mutex_);
  for (seconds rest = kLongestRest;;) {
    if (woken_.wait_for(lock, stop, rest, [this] { return due_; })) failures_ = 0;
    if (stop.stop_requested()) return;
    due_ = false;
    const std::optional<Remote> server = server_;
    const std::stop_token trip = trip_.get_token();
    lock.unlock();
    rest = server ? send_next(*server, trip) : kLongestRest;
    lock.lock();
  }
}

seconds Courier::send_next(const Remote& server, const std::stop_token& stop) {
  try {
    const std::optional<Entry> entry = store_.next_to_send();
    if (!entry) return kLongestRest;
    const Reply reply = deliver(*entry, server, stop);
    if (stop.stop_requested()) return {};
    store_.note_sending(*entry, sending_after(reply));
    report_(*entry, reply);
    failures_ = reply.retry_after > 0 ? failures_ + 1 : 0;
    if (failures_ == 0) return {};
    return std::max(seconds(reply.retry_after), std::min(kFirstRest * (1 << std::min(failures_ - 1, 8)), kLongestRest));
  } catch (const std::exception&) {  // The outbox cannot be read or written now. Sending a run twice does no harm.
    return kLongestRest;
  }
}

Reply Courier::deliver(const Entry& entry, const Remote& server, const std::stop_token& stop) const {
  std::string upload;
  try {
    upload = make_upload(folder_ / "replays" / entry.recording);
  } catch (const UserError&) {
    return failure(0, "lost", "its recording is gone or damaged");
  }
  try {
    return server.submit(upload, entry.name, Identity::load(folder_), stop);
  } catch (const UserError&) {
    return failure(0, "no_key", "your player key cannot be read", static_cast<int>(kLongestRest.count()));
  }
}

}  // namespace neonhold
