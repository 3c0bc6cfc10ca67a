#include "replay/library.hpp"

#include <gmock/gmock.h>

#include <future>

#include "core/error.hpp"
#include "core/files.hpp"
#include "replay/upload.hpp"
#include "support/play.hpp"
#include "takes.hpp"

namespace neonhold::testing {
namespace {
namespace fs = std::filesystem;
using ::testing::ElementsAre;

class Shelves : public ::testing::Test {
 protected:
  /// Each is newer than the last.
  fs::path add(std::int64_t score, const std::function<void(ReplayHeader&)>& change = {}) {
    ReplayHeader& header = forgery.start.header;
    header = take.header;
    header.started = ++now;
    header.result.score.total = score;
    header.unranked.reset();
    if (change) change(header);
    write_file(library.file_for(header), forgery.bytes());
    return library.file_for(header);
  }

  std::vector<std::int64_t> scores() const {
    std::vector<std::int64_t> all;
    for (const Recording& recording : library.list()) all.push_back(recording.header.result.score.total);
    return all;
  }

  Take take{shipped_content(), seconds(0.1)};
  Forgery forgery{make_upload(take.file)};
  fs::path folder = take.folder.path() / "replays";
  Library library{folder};
  std::int64_t now = 1800000000;
};

TEST_F(Shelves, PruningRemovesTheOldestButNeverABestOrAKeptOne) {
  add(900);
  add(1, [](ReplayHeader& header) { header.vr = true; });
  add(2, [](ReplayHeader& header) { header.round = "other"; });
  add(3, [](ReplayHeader& header) { --header.rules; });
  ASSERT_TRUE(library.keep(add(4), true));
  add(5000, [](ReplayHeader& header) { header.unranked = Unranked::assist; });
  add(900);
  add(6);
  const std::uintmax_t each = fs::file_size(add(7));
  library.prune(each * 5 / 2);
  EXPECT_THAT(scores(), ElementsAre(7, 6, 4, 3, 2, 1, 900));
  ASSERT_TRUE(library.keep(library.list()[2].file, false));
  library.prune(0);
  EXPECT_THAT(scores(), ElementsAre(7, 3, 2, 1, 900));
}

TEST_F(Shelves, PruningSparesARunInPlayAndWhatItDidNotWrite) {
  add(900);
  fs::rename(add(1), folder / "mine.nhr");
  const fs::path crashed = add(2);
  const fs::path playing = add(3);
  for (const fs::path& file : {crashed, playing}) fs::resize_file(file, fs::file_size(file) - 1);
  fs::last_write_time(crashed, fs::file_time_type::clock::now() - std::chrono::days(2));
  write_file(folder / "garbage.nhr", "garbage");
  fs::create_directory(folder / "folder.nhr");
  add(4);
  library.prune(0);
  EXPECT_THAT(scores(), ElementsAre(4, 3, 1, 900));
  EXPECT_FALSE(library.list()[1].whole);
  EXPECT_TRUE(fs::exists(folder / "garbage.nhr"));
}

TEST(Identity, ManyAtOnceMakeOneKeyThatOnlyItsOwnerCanRead) {
  const TempFolder home;
  for (int trial = 0; trial < 10; ++trial) {
    const fs::path folder = home.path() / std::to_string(trial) / "neonhold";
    std::vector<std::future<PlayerId>> copies(4);
    for (auto& copy : copies) copy = std::async(std::launch::async, [&] { return Identity::load(folder).id(); });
    for (auto& copy : copies) EXPECT_EQ(copy.get(), Identity::load(folder).id());
    EXPECT_EQ(fs::status(folder / "player.key").permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
  }
}

TEST(Identity, AKeySurvivesAnEditorAndABrokenOneIsNotReplaced) {
  const TempFolder home;
  const PlayerId id = Identity::load(home.path()).id();
  const std::string text = read_file(home.path() / "player.key", 1000);
  home.write("player.key", "\xEF\xBB\xBF" + text.substr(0, text.size() - 1) + "\r\n");
  EXPECT_EQ(Identity::load(home.path()).id(), id);
  const fs::path broken = home.write("player.key", text.substr(0, 40));
  EXPECT_THROW(Identity::load(home.path()), UserError);
  EXPECT_EQ(read_file(broken, 1000), text.substr(0, 40));
}

TEST(Identity, OnlyTheKeysOwnerCanSign) {
  const Identity owner = Identity::fresh();
  EXPECT_TRUE(signed_by(owner.id(), "run", owner.sign("run")));
  EXPECT_FALSE(signed_by(owner.id(), "ruN", owner.sign("run")));
  EXPECT_FALSE(signed_by(owner.id(), "run", Identity::fresh().sign("run")));
}

TEST(Identity, ASeedIsTheDocumentedHash) { EXPECT_EQ(ranked_seed({}, 1), 0x32ab3039bb408648U >> 1); }

}  // namespace
}  // namespace neonhold::testing
