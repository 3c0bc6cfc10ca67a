#include "scores/names.hpp"

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <format>
#include <memory>

#include "content/content.hpp"
#include "content/fields.hpp"
#include "scores/spelling.hpp"

namespace neonhold {
namespace {

using Text = icu::UnicodeString;

constexpr std::size_t kMaxNameBytes = 400;
constexpr int kMaxStackedMarks = 4;  // More would spill over the rows above and below.
constexpr std::size_t kMaxListedWords = 10000;
constexpr UChar32 kBlankBraille = 0x2800;
constexpr UChar32 kReplacement = 0xFFFD;  // What bytes that are not UTF-8 are read as.

std::u32string codes_of(const Text& text) {
  std::u32string codes;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) codes += static_cast<char32_t>(text.char32At(at));
  return codes;
}

Text normalised(const Text& text) {
  UErrorCode status = U_ZERO_ERROR;
  return icu::Normalizer2::getNFKCInstance(status)->normalize(text, status);
}

bool has(UChar32 code, UProperty property) { return u_hasBinaryProperty(code, property) != 0; }
bool is_in(UChar32 code, std::uint32_t categories) { return (U_GET_GC_MASK(code) & categories) != 0; }

std::optional<std::string> fault_of(UChar32 code) {
  const auto holds = [code](std::string_view what) { return std::format("the name holds {} (U+{:04X})", what, code); };
  if (code == kReplacement) return "the name is not UTF-8 text";
  if (has(code, UCHAR_BIDI_CONTROL)) return holds("a character that changes the direction of text");
  if (is_in(code, U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) return holds("a control character");
  if (is_in(code, U_GC_CO_MASK | U_GC_CN_MASK)) return holds("a private or unknown character");
  return std::nullopt;
}

/// Persian, the Indic scripts and emoji are spelt with joiners and selectors. Anywhere else they only hide things.
bool shapes(UChar32 before, UChar32 code) {
  UErrorCode status = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(before, &status);
  const bool alphabet =
      before < 128 || script == USCRIPT_LATIN || script == USCRIPT_CYRILLIC || script == USCRIPT_GREEK;
  const bool tag = ublock_getCode(code) == UBLOCK_TAGS && (before == U'🏴' || ublock_getCode(before) == UBLOCK_TAGS);
  return tag || (!alphabet && !has(before, UCHAR_JOIN_CONTROL) && before != code &&
                 (has(code, UCHAR_JOIN_CONTROL) || has(code, UCHAR_VARIATION_SELECTOR)));
}

/// With nothing invisible, and with single spaces between its words.
Text tidied(const Text& text) {
  Text tidy;
  UChar32 before = ' ';
  for (UChar32 code : codes_of(text)) {
    if (has(code, UCHAR_WHITE_SPACE) || code == kBlankBraille) code = ' ';
    const bool invisible = has(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) || is_in(code, U_GC_CF_MASK);
    if ((code == ' ' && before == ' ') || (invisible && !shapes(before, code))) continue;
    tidy.append(before = code);
  }
  return normalised(tidy.trim());
}

int count_letters(const Text& text) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::BreakIterator> breaks(
      icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
  breaks->setText(text);
  int count = 0;
  while (breaks->next() != icu::BreakIterator::DONE) ++count;
  return count;
}

std::optional<std::string> fault_of_shape(const Text& name) {
  int marks = 0;
  bool visible = false;
  for (const UChar32 code : codes_of(name)) {
    if (!is_in(code, U_GC_CF_MASK)) marks = is_in(code, U_GC_M_MASK) ? marks + 1 : 0;
    if (marks > kMaxStackedMarks) return "the name piles too many accents on one letter";
    visible = visible || !is_in(code, U_GC_M_MASK | U_GC_Z_MASK | U_GC_CF_MASK);
  }
  if (!visible) return "the name is empty";
  return std::nullopt;
}

std::expected<std::string, std::string> clean(std::string_view typed) {
  const auto too_long = std::unexpected(std::format("the name is longer than {} letters", kMaxNameLetters));
  if (typed.size() > kMaxNameBytes) return too_long;
  const std::size_t end = typed.find_last_not_of("\r\n\t ") + 1;  // Pasted text brings its line's end along.
  const Text text = Text::fromUTF8(typed.substr(0, end));
  for (const UChar32 code : codes_of(text)) {
    if (auto fault = fault_of(code)) return std::unexpected(std::move(*fault));
  }
  const Text name = tidied(normalised(text));
  if (auto fault = fault_of_shape(name)) return std::unexpected(std::move(*fault));
  std::string bytes;
  name.toUTF8String(bytes);
  if (count_letters(name) > kMaxNameLetters || bytes.size() > kMaxNameBytes) return too_long;
  return bytes;
}

enum class Spaces : std::uint8_t { dropped, kept };

void read_list(Fields& fields, std::string_view key, Spaces spaces, std::vector<std::u32string>& list) {
  std::vector<std::string> words;
  fields.read(key, words);
  if (words.size() > kMaxListedWords) fields.fail(key, std::format("over the limit of {} words", kMaxListedWords));
  for (const std::string& word : words) {
    std::u32string plain(std::from_range, spell(word) | std::views::transform(&Sign::plain));
    if (spaces == Spaces::dropped) std::erase(plain, U' ');
    if (plain.empty() || plain.size() > kMaxWordLetters) {
      fields.fail(key, std::format(R"("{}" must have from 1 to {} letters)", word, kMaxWordLetters));
    }
    list.push_back(std::move(plain));
  }
}

}  // namespace

NameFilter::NameFilter(const Content& content, const std::filesystem::path& more) {
  for (const std::filesystem::path& folder : content.folders) {
    if (folder == content.folders.front() || exists(folder / "names.toml")) read(folder / "names.toml");
  }
  if (!more.empty()) read(more);
}

void NameFilter::read(const std::filesystem::path& file) {
  Fields::read_file(file, [this](Fields& fields) {
    read_list(fields, "anywhere", Spaces::dropped, anywhere_);
    read_list(fields, "alone", Spaces::dropped, alone_);
    read_list(fields, "allowed", Spaces::kept, allowed_);
  });
}

std::expected<std::string, std::string> NameFilter::check(std::string_view typed) const {
  auto name = clean(typed);
  if (!name) return name;
  const std::vector<Sign> signs = spell(*name);
  const auto holds_one = [&](const std::vector<std::u32string>& words, Reach reach) {
    return std::ranges::any_of(words, [&](const std::u32string& word) { return spells(signs, word, reach, allowed_); });
  };
  if (holds_one(anywhere_, Reach::anywhere) || holds_one(alone_, Reach::alone)) {
    return std::unexpected("the name holds a banned word");
  }
  return name;
}

}  // namespace neonhold
