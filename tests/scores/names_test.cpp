#include "scores/names.hpp"

#include <gmock/gmock.h>

#include "content/content.hpp"
#include "support/support.hpp"

namespace neonhold::testing {
namespace {

using ::testing::HasSubstr;

const NameFilter& filter() {
  static const NameFilter shipped(shipped_content());
  return shipped;
}

std::string refusal(std::string_view name) { return filter().check(name).error_or("accepted"); }

TEST(Names, InnocentOnesStayAsTheyAre) {
  for (const char* name :
       {"Scunthorpe",    "Conrad306", "glasses",    "12345",     "Zoë",        "李雷",      "Penistone",   "Cockburn",
        "Hancock",       "Dickens",   "assassin",   "Ass4ssin",  "cl4ssic",    "Essex",     "analyst",     "therapist",
        "Arsenal",       "shiitake",  "Matsushita", "Nigeria",   "Niger",      "Titan",     "Cummings",    "grape",
        "Lightwater",    "Clitheroe", "Ana L.",     "Shi Tao",   "Push It",    "CrushIt",   "OrbitChaser", "Josh17",
        "455",           "Bob455",    "Lisa55",     "Fukuda",    "Phúc",       "Nazir",     "Pakistan",    "raccoon",
        "annals",        "assess",    "rappee",     "Hitchcock", "O'Brien-Ng", "Who Reads", "Владимир",    "محمد",
        "می\u200cخواهم", "कृष्ण",       "김민준",     "さくら",    "Nguyễn",     "❤️",         "👩‍🚀", "<b>x</b>",
        "***Max***",     "x"}) {
    EXPECT_EQ(filter().check(name).value_or(refusal(name)), name);
  }
}

TEST(Names, ABannedWordIsSeenThroughEveryDisguise) {
  for (const char* name : {"fuck",
                           "FUCK",
                           "xXfuckXx",
                           "FuCk",
                           "fu\u200bck",
                           "f\u200du\u2060c\u00adk",
                           "s\ufeffh\u200cit",
                           "a\u200bss",
                           "f u c k",
                           "f.u.c.k",
                           "xxf_u_c_kxx",
                           "fu ck",
                           "fu cker",
                           "f*u*c*k",
                           "f**k",
                           "sh*t",
                           "fuuuuck",
                           "fvck",
                           "sh1t",
                           "5h17",
                           "$h!t",
                           "shlt",
                           "b1tch",
                           "a55",
                           "@$$",
                           "a s s",
                           "BigAss",
                           "big ass 7",
                           "n1gg3r",
                           "sIut",
                           "fuсk",
                           "ѕһіt",
                           "fυcκ",
                           "ｆｕｃｋ",
                           "𝐟𝐮𝐜𝐤",
                           "ⓕⓤⓒⓚ",
                           "🅵🆄🅲🅺",
                           "ꜰᴜᴄᴋ",
                           "fück",
                           "f̸u̸c̸k̸",
                           "ƒuck",
                           "Scunthorpe cunt",
                           "shitass",
                           "tits",
                           "asssss"}) {
    EXPECT_THAT(refusal(name), HasSubstr("banned word")) << name;
  }
}

TEST(Names, EachHasOneSpelling) {
  EXPECT_EQ(filter().check("Zoe\u0308"), "Zoë");
  EXPECT_EQ(filter().check("Ｚｏｅ"), "Zoe");
  EXPECT_EQ(filter().check("  Ada \u00a0 Byron\r\n"), "Ada Byron");
  EXPECT_EQ(filter().check("\ufeffA\u200bd\u200da"), "Ada");
  EXPECT_EQ(filter().check("Zoe\u200b\u0308"), "Zoë");
}

TEST(Names, WhatWouldBreakABoardIsRefusedWithTheReason) {
  for (const char* name : {"", "   ", "\u200b", "\u3164", "\u2800", "\u0301"})
    EXPECT_THAT(refusal(name), HasSubstr("empty"));
  for (const char* name : {"a\nb", "a\tb", "\x1b[2J", "a\u0085b", "a\u2028b"}) {
    EXPECT_THAT(refusal(name), HasSubstr("control character"));
  }
  EXPECT_THAT(refusal(std::string("a\0b", 3)), HasSubstr("U+0000"));
  for (const char* name : {"a\xe2\x80\xae", "\xe2\x81\xa7z", "a\u200f"})
    EXPECT_THAT(refusal(name), HasSubstr("direction"));
  for (const char* name : {"Zo\xeb", "\xc0\xaf", "\xed\xa0\x80"}) EXPECT_THAT(refusal(name), HasSubstr("UTF-8"));
  EXPECT_THAT(refusal("a\ue000"), HasSubstr("private"));
  EXPECT_THAT(refusal("x\u0300\u0301\u0302\u0303\u0304\u0305"), HasSubstr("accents"));
}

TEST(Names, LengthCountsLettersAsAReaderDoes) {
  const auto repeated = [](std::string_view letter, int count) {
    return std::views::repeat(letter, count) | std::views::join | std::ranges::to<std::string>();
  };
  for (const char* letter : {"w", "李", "q\u0308", "👩‍🚀"}) {
    EXPECT_TRUE(filter().check(repeated(letter, kMaxNameLetters))) << letter;
    EXPECT_THAT(refusal(repeated(letter, kMaxNameLetters + 1)), HasSubstr("longer than 24"));
  }
  EXPECT_THAT(refusal(repeated("\ufdfa", 2)), HasSubstr("longer"));  // Each is 18 letters once it is normalised.
  EXPECT_THAT(refusal(repeated("a", 1 << 20)), HasSubstr("longer"));
}

TEST(Names, AHostsListAddsAndAllows) {
  const TempFolder folder;
  const NameFilter own(shipped_content(), folder.write("words.toml",
                                                       "\xEF\xBB\xBF"
                                                       "anywhere = ['Turnip', '萝卜']\r\n"
                                                       "alone = ['leek']\r\nallowed = ['van der Kike']\r\n"));
  for (const char* name : {"xtürn1px", "大萝卜", "L33k", "fuck"}) EXPECT_FALSE(own.check(name)) << name;
  for (const char* name : {"sleek", "Van der Kike"}) EXPECT_TRUE(own.check(name)) << name;
  EXPECT_THAT([&] { NameFilter(shipped_content(), folder.write("bad.toml", "\nalone = ['']")); },
              ::testing::ThrowsMessage<UserError>(HasSubstr("bad.toml:2:")));
}

}  // namespace
}  // namespace neonhold::testing
