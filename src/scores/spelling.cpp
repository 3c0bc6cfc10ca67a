#include "scores/spelling.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <array>
#include <ranges>

namespace neonhold {
namespace {

/// What people write for a to z, beyond what Unicode lists as confusable.
constexpr std::array<std::u32string_view, 26> kStandIns{
    U"4@^дλ", U"8вьβ", U"(<[{¢©ς", U"", U"3€£єεз", U"",    U"69",    U"#нћ",  U"1!|l¡", U"",    U"кκ",  U"1|", U"м",
    U"пиηπ",  U"0øσθ", U"",        U"", U"я®г",    U"5$§", U"7+тτ†", U"vцμи", U"",      U"шщω", U"×χж", U"¥",  U""};

std::uint32_t bit_of(char32_t letter) { return letter >= 'a' && letter <= 'z' ? 1U << (letter - 'a') : 0; }

std::uint32_t listed_readings(char32_t plain) {
  std::uint32_t readings = bit_of(plain);
  for (std::size_t i = 0; i < kStandIns.size(); ++i) readings |= kStandIns[i].contains(plain) ? 1U << i : 0;
  return readings;
}

std::uint32_t confusable_readings(const USpoofChecker* checker, UChar32 code) {
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString skeleton;
  uspoof_getSkeletonUnicodeString(checker, 0, icu::UnicodeString(code), skeleton, &status);
  const bool single = skeleton.length() == 1 || u_charType(skeleton.char32At(1)) == U_NON_SPACING_MARK;
  return single ? listed_readings(u_tolower(skeleton.char32At(0))) : 0;
}

/// Small capitals, hooked, boxed and turned letters all say in their names which letter they are.
std::uint32_t named_reading(UChar32 code) {
  std::array<char, 128> buffer{};
  UErrorCode status = U_ZERO_ERROR;
  u_charName(code, U_UNICODE_CHAR_NAME, buffer.data(), buffer.size() - 1, &status);
  const std::string_view name = buffer.data();
  if (!name.contains("LATIN") && !name.starts_with("REGIONAL INDICATOR")) return 0;
  for (const auto word : std::views::split(name, ' ')) {
    if (word.size() == 1) return bit_of(u_tolower(word.front()));
  }
  return 0;
}

Sign sign_of(const USpoofChecker* checker, UChar32 code) {
  const auto plain = static_cast<char32_t>(u_foldCase(code, U_FOLD_CASE_DEFAULT));
  Sign sign{plain, listed_readings(plain), u_isUAlphabetic(code) != 0, u_isUUppercase(code) != 0};
  if (code == 'I') sign.readings |= bit_of('l');
  if (code < 128) return sign;
  const std::uint32_t named = named_reading(code);
  sign.readings |= named | confusable_readings(checker, code) | confusable_readings(checker, u_tolower(code));
  sign.letter = sign.letter || named != 0;
  return sign;
}

void mark_words(std::vector<Sign>& signs) {
  const auto ends_run = [](const Sign& sign) { return sign.letter || sign.readings == 0; };
  for (auto sign = signs.begin(); sign != signs.end(); ++sign) {
    if (!sign->letter) continue;
    sign->in_word = true;
    const auto next = std::find_if(sign + 1, signs.end(), ends_run);
    if (next == signs.end() || !next->letter || (next->capital && !sign->capital)) continue;
    for (Sign& between : std::span(sign + 1, next)) between.in_word = true;
  }
}

bool is_digit(const Sign& sign) { return u_isdigit(static_cast<UChar32>(sign.plain)) != 0; }
bool is_small(const Sign& sign) { return sign.letter && !sign.capital; }

/// Whether a capital starts a word at `at`, as in "NeonHold" and "VRHero".
bool humps(std::span<const Sign> name, std::size_t at) {
  return name[at].capital && (is_small(name[at - 1]) || (at + 1 < name.size() && is_small(name[at + 1])));
}

/// Whether words part just before `at`.
bool parts(std::span<const Sign> name, std::size_t at) {
  if (at == 0 || at == name.size()) return true;
  if (is_digit(name[at - 1]) && is_digit(name[at])) return false;
  return !name[at - 1].in_word || !name[at].in_word || humps(name, at);
}

/// The signs from `begin` to before `end` can be read as a word.
struct Match {
  std::size_t begin = 0;
  std::size_t end = 0;
  bool broken = false;  // Only by passing over some, or guessing at asterisks.
};

bool is_allowed(std::span<const Sign> name, const Match& match, std::u32string_view fragment) {
  for (std::size_t at = 0; at <= match.begin && at + fragment.size() <= name.size(); ++at) {
    const bool covers = at + fragment.size() >= match.end;
    if (covers && std::ranges::equal(name.subspan(at, fragment.size()), fragment, {}, &Sign::plain)) return true;
  }
  return false;
}

/// As in "w.o.r.d".
bool is_spaced_out(std::span<const Sign> signs, std::size_t letters) {
  const auto both_letters = [](const Sign& a, const Sign& b) { return a.letter && b.letter; };
  return std::ranges::adjacent_find(signs, both_letters) == signs.end() &&
         std::cmp_greater_equal(std::ranges::count(signs, true, &Sign::letter), letters);
}

bool has_treble(std::span<const Sign> signs) {
  for (std::size_t at = 2; at < signs.size(); ++at) {
    if (signs[at].plain == signs[at - 1].plain && signs[at].plain == signs[at - 2].plain) return true;
  }
  return false;
}

/// Whether a reader would see the word there, rather than the end of one thing and the start of the next.
bool stands_out(std::span<const Sign> name, const Match& match, std::size_t letters, Reach reach) {
  const std::span signs = name.subspan(match.begin, match.end - match.begin);
  if (std::ranges::all_of(signs, [](const Sign& sign) { return is_digit(sign) || sign.readings == 0; }) &&
      std::ranges::none_of(signs, &Sign::letter)) {
    return false;  // A number.
  }
  const bool plural = match.end < name.size() && name[match.end].plain == 's' && parts(name, match.end + 1);
  const bool whole = parts(name, match.begin) && (parts(name, match.end) || plural);
  // Doubled letters make another word, as in "annal".
  if (reach == Reach::alone) return whole && (match.broken || signs.size() == letters || has_treble(signs));
  if (whole) return true;
  if (match.broken) return is_spaced_out(signs, letters);
  const auto is_number = [](const Sign& sign) { return is_digit(sign) && !sign.in_word; };
  if (is_number(signs.back()) && !parts(name, match.begin)) return false;  // "Josh17"
  const auto inner = std::views::iota(match.begin + 1, match.end);
  return std::ranges::count_if(inner, [&](std::size_t at) { return humps(name, at); }) != 1;  // "PushIt"
}

/// A bit for each letter of `word` that the sign can stand for.
std::uint64_t places_of(const Sign& sign, std::u32string_view word) {
  std::uint64_t places = 0;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (sign.plain == word[i] || (sign.readings & bit_of(word[i])) != 0) places |= 1ULL << i;
  }
  return places;
}

/// Tries every reading at once: bit n of a state says that the word's first n letters have been read.
std::vector<Match> matches_from(std::span<const Sign> name, std::size_t begin, std::u32string_view word) {
  const std::uint64_t done = 1ULL << word.size();
  const std::uint64_t inner_places = (done / 2 - 1) & ~1ULL;
  const auto take = [](std::uint64_t state, std::uint64_t places) {
    return (state & places) << 1 | (state & places << 1);  // The next letter, or the last one again.
  };
  std::vector<Match> matches;
  std::uint64_t solid = 1;
  std::uint64_t broken = 0;
  for (std::size_t at = begin; at < name.size() && (solid | broken) != 0; ++at) {
    const std::uint64_t places = places_of(name[at], word);
    const std::uint64_t before = solid | broken;
    solid = take(solid, places);
    broken = take(broken, places) | (name[at].plain == '*' ? (before & inner_places) << 1 : 0);
    if (((solid | broken) & done) != 0) matches.push_back({begin, at + 1, (solid & done) == 0});
    if (!name[at].letter) broken |= before & ~1ULL & ~done;
  }
  return matches;
}

}  // namespace

std::vector<Sign> spell(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  const icu::UnicodeString parted =
      icu::Normalizer2::getNFKDInstance(status)->normalize(icu::UnicodeString::fromUTF8(text), status);
  std::vector<Sign> signs;
  for (int at = 0; at < parted.length(); at = parted.moveIndex32(at, 1)) {
    const UChar32 code = parted.char32At(at);
    const bool accent = uscript_getScript(code, &status) == USCRIPT_INHERITED;
    if (!accent && !u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) {
      signs.push_back(sign_of(checker.getAlias(), code));
    }
  }
  mark_words(signs);
  return signs;
}

bool spells(std::span<const Sign> name, std::u32string_view word, Reach reach,
            std::span<const std::u32string> allowed) {
  for (std::size_t begin = 0; begin < name.size(); ++begin) {
    for (const Match& match : matches_from(name, begin, word)) {
      const auto excuses = [&](const std::u32string& fragment) { return is_allowed(name, match, fragment); };
      if (stands_out(name, match, word.size(), reach) && std::ranges::none_of(allowed, excuses)) return true;
    }
  }
  return false;
}

}  // namespace neonhold
