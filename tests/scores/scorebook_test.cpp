#include "scores/scorebook.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <latch>

#include "core/files.hpp"
#include "replay/upload.hpp"
#include "scores/host.hpp"
#include "screens/boards_page.hpp"

namespace neonhold::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// While it lives, no file of this process can grow.
class FullDisk {
 public:
  FullDisk() {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit none{0, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
  }
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

class Book : public ::testing::Test {
 protected:
  struct Finished {
    ReplayHeader header;
    std::filesystem::path file;
  };

  Book() { restart(); }
  void restart() { book.emplace(shipped_content(), ada.folder()); }

  /// A run that counts as lost, so that it is worth sending.
  Finished play(double seconds) {
    const auto file = ada.play(seconds).file;
    Finished run{read_replay_header(file), file};
    run.header.result.outcome = Outcome::lost;
    return run;
  }
  void add(const Finished& run) { book->add(run.header, run.file); }

  /// Returns the first that has `words` in it.
  std::string wait_for_notice(std::string_view words) {
    std::string found;
    wait_for([&] {
      for (const std::string& notice : book->take_notices()) found = notice.contains(words) ? notice : found;
      return !found.empty();
    });
    return found;
  }

  [[nodiscard]] Board swarm() const { return {book->rules(), "swarm"}; }
  static std::vector<std::string> names_on(const Host& host) {
    return {std::from_range,
            host.remote().slice({"", "swarm"}, 0, 9).value().runs | std::views::transform(&Entry::name)};
  }

  TempFolder folder;
  std::filesystem::path database = folder.path() / "board.db";
  Player ada;
  std::optional<Scorebook> book;
};

TEST_F(Book, KeepsARunOnceBeforeItIsNamed) {
  EXPECT_EQ(ada.run({"scores"}).out, "No runs yet.\n");
  const Finished better = play(2);
  add(better);
  add(better);
  restart();
  add(play(1));
  EXPECT_EQ(book->last()->entry.rank, 2);
  EXPECT_EQ(book->last()->earlier_best, better.header.result.score.total);
  EXPECT_THAT(book->name_last("sh1t").error(), HasSubstr("banned"));
  EXPECT_EQ(book->name_last(" Zoe\u0308"), "Zoë");
  const BoardSlice board = book->slice(swarm(), 0, 9);
  ASSERT_EQ(board.total, 2);
  EXPECT_THAT(board.runs[0].name, HasSubstr("Player "));
  EXPECT_EQ(board.runs[1].name, "Zoë");
  EXPECT_THAT(ada.run({"scores"}).out, HasSubstr("2  Zoë"));
  EXPECT_EQ(ada.run({"scores", "--json"}).out, boards_json(book->rules(), std::array{board}) + "\n");
  EXPECT_THAT(book->take_notices(), IsEmpty());
}

TEST_F(Book, KeepsVrAndUnrankedRunsApart) {
  Finished run = play(1);
  run.header.vr = true;
  add(run);
  run.header.unranked = Unranked::seed;
  for (int twice = 0; twice < 2; ++twice, ++run.header.number) add(run);
  EXPECT_EQ(book->slice(swarm(), 0, 9).total, 0);
  EXPECT_EQ(book->slice({book->rules(), "swarm", "", true}, 0, 9).total, 1);
  EXPECT_EQ(book->slice({"unranked", "swarm", "", true}, 0, 9).total, 2);
}

TEST_F(Book, ARunThatEndsWhileTheServerIsDownIsSentLater) {
  std::optional<Host> host(std::in_place, database);
  const std::string url = host->url();
  const std::string port = host->port();
  host.reset();
  book->follow("Ada", url);
  const Finished run = play(1);
  add(run);
  EXPECT_THAT(wait_for_notice("sent later"), HasSubstr("cannot reach"));
  restart();
  book->follow("Ada", url);
  EXPECT_NE(wait_for_notice("sent later"), "");
  host.emplace(database, Words{"--port", port});
  EXPECT_NE(wait_for_notice("Online rank 1"), "");
  EXPECT_THAT(names_on(*host), ElementsAre("Ada"));
}

TEST_F(Book, NeverWaitsForAServerThatHangs) {
  std::atomic<bool> asked = false;
  std::atomic<bool> answered = false;
  std::latch released(1);
  const HttpServer stuck({.upload_path = "/api/v1/runs", .max_body_bytes = 1 << 20}, [&](const HttpRequest&) {
    asked = true;
    released.wait();
    answered = true;
    return HttpResponse();
  });
  book->follow("Ada", stuck.url());
  const Finished run = play(1);
  add(run);
  EXPECT_TRUE(wait_for([&] { return asked.load(); }));
  Coming<BoardSlice> coming = book->fetch_slice(swarm(), 0, 9);
  EXPECT_TRUE(book->name_last("Byron"));
  EXPECT_EQ(book->last()->note, "Sending...");
  book.reset();
  EXPECT_FALSE(answered || coming.get());
  released.count_down();
  EXPECT_EQ(Store(ada.folder() / kScoresFile, Store::Use::game).next_to_send().value().name, "Byron");
}

TEST_F(Book, SendsNothingUntilAServerIsNamedAndThenItsBest) {
  const Host host(database, {"--words", folder.write("words.toml", "alone = ['turnip']").string()});
  book->follow("Turnip", "");
  add(play(2));
  add(play(1));
  EXPECT_EQ(Store(ada.folder() / kScoresFile, Store::Use::game).next_to_send(), std::nullopt);
  book->follow("Turnip", host.url());
  EXPECT_THAT(wait_for_notice("another name"), HasSubstr("banned word"));
  book->follow("Ada", host.url());
  EXPECT_NE(wait_for_notice("Online rank 1"), "");
  add(play(3));
  EXPECT_NE(wait_for_notice("Online rank 1"), "");
  EXPECT_TRUE(book->name_last("Byron"));
  EXPECT_NE(wait_for_notice("Online rank 1"), "");
  EXPECT_THAT(names_on(host), ElementsAre("Byron", "Ada"));
}

TEST_F(Book, AFullDiskGetsANoticeAndTheRunIsStoredOnceThereIsRoom) {
  add(play(2));
  const Finished second = play(1);
  std::int64_t readable = 0;
  {
    const FullDisk full;
    restart();
    add(second);
    readable = book->slice(swarm(), 0, 9).total;
  }
  EXPECT_EQ(readable, 1);
  EXPECT_THAT(book->take_notices(), ElementsAre(HasSubstr("cannot be saved")));
  restart();
  EXPECT_EQ(book->slice(swarm(), 0, 9).total, 2);
}

TEST_F(Book, AProfileThatCannotBeUsedGetsANoticeAndIsLeftAlone) {
  const Finished run = play(1);
  const auto damaged = folder.write("damaged/scores.db", std::string(500, 'x'));
  for (const auto& profile : {damaged.parent_path(), damaged / "beneath a file"}) {
    book.emplace(shipped_content(), profile);
    add(run);
    EXPECT_THAT(book->take_notices(), ElementsAre(HasSubstr("only until you quit")));
    EXPECT_EQ(book->last()->entry.rank, 1);
  }
  EXPECT_EQ(read_file(damaged, 1000), std::string(500, 'x'));
}

TEST(Remote, TakesAddressesAsPeopleWriteThem) {
  const auto url_of = [](const char* address) {
    return Remote::at(address).transform(&Remote::url).value_or("refused");
  };
  EXPECT_EQ(url_of(" Scores.Example/Neon/ "), "https://scores.example/Neon");
  EXPECT_EQ(url_of("localhost:8420"), "http://localhost:8420");
  EXPECT_EQ(url_of("HTTP://[::1]:80/"), "http://[::1]:80");
  for (const char* bad : {"", "http://", "a b", "a:0", "a:65536", "a:", "me@a", "a/b?c", "a/\r\nX: y", "file:///x"}) {
    EXPECT_EQ(url_of(bad), "refused") << bad;
  }
}

TEST(Remote, TrustsNothingThatAServerSays) {
  EXPECT_EQ(parse_reply(400, R"({"error": "x", "reason": "a\u001b[2J\nb"})").value().reason, "a[2Jb");
  for (const std::string& junk :
       {std::string("<html>"), std::string("{}"), std::string(R"({"run": 1})"), std::string(1 << 20, '[')}) {
    EXPECT_FALSE(parse_reply(200, junk) || parse_slice(junk));
  }
}

class BoardPages : public Book {
 protected:
  void press(MenuKey key, std::string text = {}) { pages.handle({.key = key, .text = std::move(text)}, look); }
  void open_boards() {
    pages.open(boards_page({shipped_content(), *book, pages, [this](const auto& file) { watched = file; }}, swarm()));
  }
  std::vector<std::string> labels() {
    pages.advance(0);
    FormState state;
    Form form(look, state);
    pages.top()->build(form);
    return {std::from_range, form.widgets() | std::views::transform(&Widget::label)};
  }
  void choose(const std::string& label) {
    for (int i = 0; i < 20 && pages.focused() != label; ++i) press(MenuKey::down);
    ASSERT_EQ(pages.focused(), label);
    press(MenuKey::accept);
  }

  Theme theme{shipped_content()};
  FormLook look{theme, {1440, 810}};
  Pages pages;
  std::filesystem::path watched;
};

TEST_F(BoardPages, OpenAtTheLastRunAndTurnTheirPages) {
  for (int i = 1; i <= 11; ++i)
    Store(ada.folder() / kScoresFile, Store::Use::game).add(made_up_run(swarm(), i, 1000 * i, "Ada"), {});
  const Finished run = play(1);
  add(run);
  open_boards();
  press(MenuKey::accept);
  EXPECT_EQ(pages.focused(), "12");
  EXPECT_EQ(watched, run.file);
  press(MenuKey::left);
  choose("1");
  EXPECT_THAT(pages.notices(), ElementsAre(HasSubstr("no longer kept")));
}

TEST_F(BoardPages, ShowAndPlayAnotherPlayersRunFromTheServer) {
  const Host host(database);
  Player byron;
  const auto theirs = byron.play(1).file;
  ASSERT_EQ(byron.submit(theirs, host.url()).status, 0);
  book->follow("", host.url());
  open_boards();
  EXPECT_THAT(labels(), ::testing::Not(Contains("1")));
  choose("Board");
  ASSERT_TRUE(wait_for([&] { return std::ranges::contains(labels(), "1"); }));
  choose("1");
  ASSERT_TRUE(wait_for([&] { return pages.advance(0), !watched.empty(); }));
  EXPECT_EQ(read_replay_header(watched).seed, read_replay_header(theirs).seed);
}

TEST_F(BoardPages, TheNamePageStaysOpenUntilTheNameIsGood) {
  add(play(1));
  std::string setting;
  pages.open(name_page(pages, *book, setting));
  press(MenuKey::text, "Ass");
  press(MenuKey::submit);
  EXPECT_EQ(pages.depth(), 1);
  press(MenuKey::text, "isi");
  press(MenuKey::submit);
  EXPECT_EQ(pages.depth(), 0);
  EXPECT_EQ(setting, "Assisi");
  EXPECT_EQ(book->slice(swarm(), 0, 1).runs.at(0).name, "Assisi");
}

}  // namespace
}  // namespace neonhold::testing
