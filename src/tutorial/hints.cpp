#include "tutorial/hints.hpp"

#include <format>

#include "content/fields.hpp"

namespace neonhold {
namespace {

constexpr int kRecordVersion = 1;
constexpr std::size_t kMostRecorded = 10000;
constexpr Tick kShownTicks = 8 * kTicksPerSecond;
constexpr Tick kQuietTicks = 40 * kTicksPerSecond;  // From the end of one hint to the next.
constexpr Tick kFadeTicks = 40;

std::string toml_key(const std::string& name) {
  std::string text = "\"";
  for (const char c : name) {
    const bool plain = static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\' && c != '\x7f';
    text += plain ? std::string(1, c) : std::format("\\u{:04x}", static_cast<int>(c));
  }
  return text + '"';
}

}  // namespace

HintRecord read_hint_record(const std::filesystem::path& file) {
  HintRecord record;
  if (std::error_code error; !std::filesystem::exists(file, error)) return record;
  Fields::read_file(file, [&](Fields& fields) {
    int version = kRecordVersion;
    fields.read("version", version, {1, kRecordVersion, ""});
    fields.table("shown", [&](Fields& shown) {
      if (shown.keys().size() > kMostRecorded) shown.fail("", "over the limit of 10000 hints");
      for (const std::string& name : shown.keys()) shown.read(name, record[name], {0, kMostShowings, ""});
    });
  });
  return record;
}

std::string hint_record_text(const HintRecord& record) {
  std::string text =
      std::format("# A hint at {} is learned. Delete this file to see them all again.\nversion = {}\n\n[shown]\n",
                  kMostShowings, kRecordVersion);
  for (const auto& [name, count] : record) text += std::format("{} = {}\n", toml_key(name), count);
  return text;
}

Hints::Hints(const Content& content, const Curriculum& curriculum, HintRecord& record)
    : curriculum_(curriculum), record_(record) {
  for (const HintId id : curriculum.hints.ids()) {
    const HintDef& hint = curriculum.hints[id];
    const auto known = record.find(curriculum.hints.name(id));
    if (known != record.end() && known->second >= kMostShowings) continue;
    watches_.push_back({id, {content, hint.when}, {content, hint.learned}});
  }
}

bool Hints::observe(const View& view, bool silent) {
  bool changed = false;
  for (Watch& watch : watches_) {
    if (curriculum_.hints[watch.id].bastion == !view.bastion) continue;
    const bool arises = watch.when.observe(view) && watch.when.met();
    watch.learned.observe(view);
    if (watch.learned.met()) {
      record_[curriculum_.hints.name(watch.id)] = kMostShowings;
      if (watch.id == showing_) ends_at_ = std::min(ends_at_, view.tick + kFadeTicks);
      changed = true;
    } else if (arises && !silent && may_show(watch, view)) {
      show(watch, view);
      changed = true;
    }
  }
  std::erase_if(watches_, [](const Watch& watch) { return watch.learned.met(); });
  if (view.tick >= ends_at_ || silent) guidance_.reset();
  const Tick from_either_end = std::min(view.tick - shown_at_, ends_at_ - view.tick);
  if (guidance_) guidance_->opacity = std::min(1.0F, static_cast<float>(from_either_end) / kFadeTicks);
  return changed;
}

bool Hints::may_show(const Watch& watch, const View& view) const {
  const HintDef& hint = curriculum_.hints[watch.id];
  const bool cannot_swap = hint.learned.deed == Deed::swap && (!view.bastion || !view.bastion->other.frozen);
  return !watch.shown && !cannot_swap && view.tick - ends_at_ >= kQuietTicks &&
         !hint.wording.sentence(view.player.tracked).empty();
}

void Hints::show(Watch& watch, const View& view) {
  const Wording& wording = curriculum_.hints[watch.id].wording;
  guidance_ = {wording.title, wording.sentence(view.player.tracked)};
  watch.shown = true;
  showing_ = watch.id;
  shown_at_ = view.tick;
  ends_at_ = view.tick + kShownTicks;
  ++record_[curriculum_.hints.name(watch.id)];
}

}  // namespace neonhold
