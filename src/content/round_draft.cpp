#include "content/round_draft.hpp"

#include <toml++/toml.h>

#include <format>
#include <map>
#include <ranges>
#include <sstream>

#include "content/content.hpp"
#include "content/sources.hpp"
#include "core/files.hpp"

namespace neonhold {
namespace {

using Lines = std::vector<std::string>;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Each key with its value in TOML, which is empty if it has none.
using Entries = std::array<std::pair<std::string, std::string>, 10>;

std::string in_quotes(const std::string& name) {
  if (name.empty()) return {};
  std::ostringstream text;
  text << toml::toml_formatter(toml::value(name), toml::format_flags::allow_unicode_strings);
  return text.str();
}

Entries entries_of(const WaveDraft& wave) {
  const auto plain = [](auto value) { return std::format("{}", value); };
  return {{{"enemy", in_quotes(wave.enemy)},
           {"variant", in_quotes(wave.variant)},
           {"gate", in_quotes(wave.gate)},
           {"count", plain(wave.count)},
           {"delay", plain(wave.delay)},
           {"interval", plain(wave.interval)},
           {"duration", plain(wave.duration)},
           {"wait_for_kills", plain(wave.wait_for_kills)},
           {"overlap", plain(wave.overlap)},
           {"music", wave.music.transform(plain).value_or("")}}};
}

Lines lines_of(std::string_view text) {
  Lines lines;
  for (const auto piece : std::views::split(text, '\n')) {
    const std::string_view line(piece);
    lines.emplace_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
  }
  return lines;
}

bool is_blank(const std::string& line) { return line.find_first_not_of(" \t") == std::string::npos; }

bool is_comment(const std::string& line) { return !is_blank(line) && line[line.find_first_not_of(" \t")] == '#'; }

/// From its # on. Empty if the line has none.
std::string comment_of(const std::string& line) {
  char quote = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (quote == 0 && line[i] == '#') return line.substr(i);
    if (quote == '"' && line[i] == '\\') {
      ++i;
    } else if (line[i] == quote) {
      quote = 0;
    } else if (quote == 0 && (line[i] == '"' || line[i] == '\'')) {
      quote = line[i];
    }
  }
  return {};
}

/// "key = value  # comment" with another value. With none, only the comment is left.
std::string with_value(const std::string& line, const std::string& value) {
  std::string comment = comment_of(line);
  if (value.empty()) return comment;
  const std::size_t from = line.find_first_not_of(" \t", line.find('=') + 1);
  const std::size_t to = line.find_last_not_of(" \t", line.size() - comment.size() - 1) + 1;
  return line.substr(0, from) + value + line.substr(to);
}

/// A wave's lines in the file, by their index, with the comments round it.
struct Block {
  std::size_t first = 0;
  std::size_t last_key = 0;
  std::size_t end = 0;
  const toml::table* table = nullptr;
};

/// A round's text, cut up.
class RoundText {
 public:
  RoundText(std::string_view text, const toml::table& parsed) : lines_(lines_of(text)) {
    const toml::array* waves = parsed["wave"].as_array();
    head_ = lines_;
    if (waves == nullptr || !waves->is_array_of_tables()) return;
    inline_ = waves->front().as_table()->is_inline();
    inline_ ? cut_list(*waves) : cut_sections(*waves);
  }

  [[nodiscard]] const Lines& head() const { return head_; }
  [[nodiscard]] const Lines& tail() const { return tail_; }
  /// None if it inherits them.
  [[nodiscard]] std::size_t waves() const { return blocks_.size(); }

  [[nodiscard]] Lines write(const WaveDraft& wave, const std::vector<WaveDraft>& saved) const {
    const Block* block = wave.origin && !blocks_.empty() ? &blocks_[*wave.origin] : nullptr;
    if (block != nullptr && !inline_) return amend(*block, entries_of(saved[*wave.origin]), entries_of(wave));
    Lines lines = block != nullptr ? comments_in(block->first, block->end) : Lines();
    lines.emplace_back("[[wave]]");
    for (const auto& [usual, entry] : std::views::zip(entries_of({}), entries_of(wave))) {
      if (entry != usual) lines.push_back(entry.first + " = " + entry.second);
    }
    return lines;
  }

 private:
  [[nodiscard]] Lines between(std::size_t first, std::size_t end) const {
    return {std::from_range, std::span(lines_).subspan(first, end - first)};
  }

  [[nodiscard]] Lines comments_in(std::size_t first, std::size_t end) const {
    Lines comments(std::from_range, between(first, end) | std::views::transform(comment_of));
    std::erase(comments, "");
    return comments;
  }

  /// Comments go with the wave beneath them, unless they follow a wave's keys and a blank line follows them.
  void cut_sections(const toml::array& waves) {
    for (const toml::node& wave : waves) {
      const std::size_t header = wave.source().begin.line - 1;
      Block block{header, header, 0, wave.as_table()};
      while (block.first > 0 && is_comment(lines_[block.first - 1])) --block.first;
      if (block.first == 0) block.first = header;  // Those are the whole file's.
      for (const auto& [key, value] : *block.table) {
        block.last_key = std::max<std::size_t>(block.last_key, value.source().end.line - 1);
      }
      block.end = block.last_key + 1;
      while (block.end < lines_.size() && is_comment(lines_[block.end])) ++block.end;
      if (!blocks_.empty()) block.first = blocks_.back().end = std::min(blocks_.back().end, block.first);
      blocks_.push_back(block);
    }
    head_ = between(0, blocks_.front().first);
    tail_ = between(blocks_.back().end, lines_.size());
  }

  /// `wave = [{ ... }, ...]` becomes sections, each under the comments that it had.
  void cut_list(const toml::array& waves) {
    std::size_t first = waves.source().begin.line - 1;
    head_ = between(0, first);
    head_.append_range(between(waves.source().end.line, lines_.size()));
    for (const toml::node& wave : waves) {
      blocks_.push_back({.first = first, .end = wave.source().end.line});
      first = blocks_.back().end;
    }
    tail_ = comments_in(first, waves.source().end.line);
  }

  [[nodiscard]] Lines amend(const Block& block, const Entries& before, const Entries& after) const {
    std::map<std::size_t, std::string> lines;
    for (std::size_t i = block.first; i < block.end; ++i) lines[i] = lines_[i];
    Lines added;
    for (const auto& [old, entry] : std::views::zip(before, after)) {
      if (entry == old) continue;
      if (const toml::node* value = block.table->get(entry.first)) {
        replace(lines, value->source(), entry.second);
      } else if (!entry.second.empty()) {
        added.push_back(entry.first + " = " + entry.second);
      }
    }
    const auto below = lines.upper_bound(block.last_key);
    Lines all(std::from_range, std::ranges::subrange(lines.begin(), below) | std::views::values);
    all.append_range(added);
    all.append_range(std::ranges::subrange(below, lines.end()) | std::views::values);
    return all;
  }

  static void replace(std::map<std::size_t, std::string>& lines, const toml::source_region& at,
                      const std::string& value) {
    const auto line = lines.find(at.begin.line - 1);
    lines.erase(std::next(line), lines.lower_bound(at.end.line));
    line->second = with_value(line->second, value);
    if (line->second.empty()) lines.erase(line);
  }

  Lines lines_;
  Lines head_;
  Lines tail_;
  std::vector<Block> blocks_;
  bool inline_ = false;
};

/// With one blank line between it and what is there.
void append_paragraph(std::string& text, std::span<const std::string> lines, std::string_view line_end) {
  while (!lines.empty() && is_blank(lines.front())) lines = lines.subspan(1);
  while (!lines.empty() && is_blank(lines.back())) lines = lines.first(lines.size() - 1);
  if (!text.empty() && !lines.empty()) text += line_end;
  for (const std::string& line : lines) (text += line) += line_end;
}

}  // namespace

std::string RoundDraft::rewritten() const {
  const std::string_view mark = text.starts_with(kByteOrderMark) ? kByteOrderMark : "";
  const std::string_view body = std::string_view(text).substr(mark.size());
  const std::string problem = "this file has been changed since it was loaded; mend it, and edit the round again";
  toml::table parsed;
  try {
    parsed = toml::parse(body);
  } catch (const toml::parse_error& error) {
    throw UserError({file.string(), static_cast<int>(error.source().begin.line)}, problem);
  }
  const RoundText old(body, parsed);
  if (parsed.contains("wave") && old.waves() != saved.size()) throw UserError({file.string()}, problem);

  const std::string_view line_end = text.contains("\r\n") ? "\r\n" : "\n";
  std::string written;
  append_paragraph(written, old.head(), line_end);
  for (const WaveDraft& wave : waves) append_paragraph(written, old.write(wave, saved), line_end);
  append_paragraph(written, old.tail(), line_end);
  return std::string(mark) + written;
}

void RoundDraft::mark_saved(std::filesystem::path to, std::string written) {
  file = std::move(to);
  text = std::move(written);
  for (std::size_t i = 0; i < waves.size(); ++i) waves[i].origin = i;
  saved = waves;
}

RoundDraft draft_of(const RoundDef& round, const Content& content) {
  RoundDraft draft;
  for (const WaveDef& wave : round.waves) {
    draft.waves.push_back({content.enemies.name(wave.enemy), wave.variant ? content.variants.name(*wave.variant) : "",
                           wave.gate, wave.count, wave.delay, wave.interval, wave.duration, wave.wait_for_kills,
                           wave.overlap, wave.music});
  }
  const std::filesystem::path own = round.waves.front().gate_place.file;
  const std::filesystem::path file =
      round.id
          ? ContentSources(content.folders).find("rounds/" + content.rounds.name(*round.id) + ".toml").value_or(own)
          : own;
  draft.mark_saved(file, read_file(file, kMaxFileBytes));
  return draft;
}

}  // namespace neonhold
