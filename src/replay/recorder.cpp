#include "replay/recorder.hpp"

#include <fstream>
#include <future>
#include <mutex>

#include "core/error.hpp"
#include "game/level.hpp"
#include "replay/ranked.hpp"
#include "replay/rerun.hpp"
#include "replay/sampler.hpp"

namespace neonhold {
namespace fs = std::filesystem;
namespace {
using namespace replay;

constexpr Tick kBlockTicks = 3 * kTicksPerSecond;  // All that a crash can lose.

/// Appends the same bytes to several files, and gives up on one at its first failure.
class Outlets {
 public:
  explicit Outlets(const std::vector<fs::path>& files) {
    for (const fs::path& file : files) {
      if (!outlets_.emplace_back(file, std::ofstream(file, std::ios::binary)).stream) fail(outlets_.back());
    }
  }

  void append(std::string_view bytes) {
    for (Outlet& outlet : outlets_) {
      if (outlet.stream && !(outlet.stream << bytes << std::flush)) fail(outlet);
    }
    begun_ = true;
  }

  void fail_all(const std::string& reason) {
    for (Outlet& outlet : outlets_) fail(outlet, reason);
  }

  void close() { outlets_.clear(); }

  [[nodiscard]] std::optional<UserError> failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
  }

 private:
  struct Outlet {
    fs::path file;
    std::ofstream stream;
  };

  void fail(Outlet& outlet, const std::string& reason = std::generic_category().message(errno)) {
    std::error_code stays;
    const bool useless =
        !begun_ && outlet.stream.is_open() && fs::is_regular_file(fs::symlink_status(outlet.file, stays));
    outlet.stream.close();
    outlet.stream.setstate(std::ios::failbit);
    if (useless) fs::remove(outlet.file, stays);
    const std::scoped_lock lock(mutex_);
    if (!failure_) failure_.emplace(Place{outlet.file.string()}, "cannot write the replay: " + reason);
  }

  std::vector<Outlet> outlets_;
  bool begun_ = false;
  mutable std::mutex mutex_;
  std::optional<UserError> failure_;
};

/// What is written at one time. Its result comes last, and a reader takes nothing that no result follows.
struct Block {
  Tick from = 0;
  std::vector<Inputs> inputs;
  ViewTables views;
  ReplayHeader header;
};

std::string chunks_of(Block block) {
  std::string bytes;
  Tick tick = block.from;
  for (Inputs& inputs : block.inputs) {
    tick += static_cast<Tick>(inputs.ticks.size());
    bytes += make_chunk(ChunkKind::commands, tick, encode(std::move(inputs)));
  }
  bytes += make_chunk(ChunkKind::views, tick, encode(block.views));
  return bytes + make_chunk(ChunkKind::result, tick, encode_result(block.header));
}

}  // namespace

struct Recorder::State {
  Game& game;
  const Content& content;
  ReplayHeader header;
  Outlets outlets;
  Sampler sampler{content};
  View view;
  std::vector<Inputs> inputs = std::vector<Inputs>(1);
  Tick written_to = 0;
  bool finished = false;
  std::future<void> writing;  // Last, since its end waits for the thread.

  void write_block() {
    if (writing.valid()) writing.get();
    Block block{std::exchange(written_to, game.tick()), std::exchange(inputs, std::vector<Inputs>(1)), sampler.take(),
                header};
    writing = std::async(std::launch::async, [this, whole = std::move(block)]() mutable {
      try {
        outlets.append(chunks_of(std::move(whole)));
      } catch (const BadReplay& too_much) {
        outlets.fail_all(too_much.what());
      }
    });
  }
};

Recorder::Recorder(Game& game, const Content& content, const GameSetup& setup, ReplayHeader header,
                   const std::vector<fs::path>& files)
    : state_(new State{game, content, std::move(header), Outlets(files)}) {
  State& state = *state_;
  game.peek(state.view);
  state.header.result = result_in(state.view, content);
  const Start start{state.header, setup, game.level().layout.boxes, names_in(content)};
  state.outlets.append(preamble() + make_chunk(ChunkKind::start, 0, encode(start)) +
                       make_chunk(ChunkKind::result, 0, encode_result(state.header)));
  game.watch(this);
}

Recorder::~Recorder() { finish(); }

void Recorder::unrank(Unranked reason) {
  if (!state_->header.unranked && !state_->finished) state_->header.unranked = reason;
}

const ReplayHeader& Recorder::finish() {
  State& state = *state_;
  if (std::exchange(state.finished, true)) return state.header;
  state.game.watch(nullptr);
  state.header.result = result_of(state.game, state.content);
  state.game.peek(state.view);
  state.sampler.sample(state.view, true);
  state.write_block();
  state.writing.get();
  state.outlets.append(make_chunk(ChunkKind::end, state.game.tick(), ""));
  state.outlets.close();
  return state.header;
}

void Recorder::finish_or_throw() {
  finish();
  if (const auto failure = state_->outlets.failure()) throw UserError(*failure);
}

const ReplayHeader& Recorder::header() const { return state_->header; }

std::optional<std::string> Recorder::failure() const {
  return state_->outlets.failure().transform([](const UserError& error) { return std::string(error.what()); });
}

void Recorder::commanded(const Command& first, const Command& second) {
  State& state = *state_;
  const Tick tick = state.game.tick();
  if (Sampler::is_due(tick)) {
    state.game.peek(state.view);
    state.sampler.sample(state.view, false);
  }
  if (tick > 0 && tick % kBlockTicks == 0) {
    state.header.result = result_in(state.view, state.content);
    state.write_block();
  }
  if (tick == kMaxRankedTicks) unrank(Unranked::too_long);
  state.inputs.back().ticks.push_back({first, second});
}

void Recorder::ordered(const Order& order) {
  unrank(Unranked::directed);
  std::vector<Inputs>& inputs = state_->inputs;
  if (inputs.back().orders.size() == kMaxChunkOrders) inputs.emplace_back();
  inputs.back().add(order);
}

void Recorder::heard(std::span<const Event> events) { state_->sampler.hear(events); }

}  // namespace neonhold
