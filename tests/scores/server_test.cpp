#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/random.hpp"
#include "replay/reader.hpp"
#include "replay/upload.hpp"
#include "replay/verify.hpp"
#include "scores/host.hpp"
#include "scores/server/limits.hpp"
#include "scores/store.hpp"

namespace neonhold::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;
using ::testing::Not;
using Edit = std::function<void(replay::Start&, replay::Inputs&)>;

/// An upload with sound checksums, whose commands come `times` over.
std::string forge(const std::filesystem::path& file, const Edit& edit, int times = 1) {
  using namespace replay;
  Reader reader(file);
  Start start = reader.start();
  Inputs all;
  reader.read_inputs([&](const Inputs& inputs) { return all.ticks.append_range(inputs.ticks), true; });
  edit(start, all);
  std::string bytes = preamble() + make_chunk(ChunkKind::start, 0, encode(start));
  const std::string commands = encode(all);
  Tick& ticks = start.header.result.ticks = 0;
  for (int i = 0; i < times; ++i) bytes += make_chunk(ChunkKind::commands, ticks += std::ssize(all.ticks), commands);
  return bytes + make_chunk(ChunkKind::result, ticks, encode_result(start.header)) +
         make_chunk(ChunkKind::end, ticks, "");
}

/// A kilobyte whose first chunk inflates to 32 MiB.
std::string bomb() {
  std::string chunk = make_chunk(replay::ChunkKind::views, 0, std::string(32 << 20, 0));
  chunk[0] = std::to_underlying(replay::ChunkKind::start);
  const std::size_t checked = replay::kChunkHeadBytes - sizeof(std::uint32_t);
  const auto checksum = static_cast<std::uint32_t>(replay::checksum_of(chunk.substr(0, checked)));
  std::memcpy(&chunk[checked], &checksum, sizeof checksum);
  return replay::preamble() + chunk;
}

class Server : public ::testing::Test {
 protected:
  /// Nearly two hours of standing beside Bastion's console, which no machine simulates in a second.
  std::string endless_run() {
    const auto stand = [](replay::Start& start, replay::Inputs& inputs) {
      start.setup.round_waits = true;
      inputs.ticks.assign(16000, {});
    };
    return forge(ada.play(0.1, "mode = 'bastion'\nround = 'first_light'").file, stand, 53);
  }
  ProgramResult maintain(const std::string& flag, const std::string& value) const {
    return run_game({"serve", "--db", database.string(), flag, value});
  }

  TempFolder folder;
  std::filesystem::path database = folder.path() / "board.db";
  Player ada;
};

TEST_F(Server, ListsWhatTheSimulationGivesBestFirstAndOnce) {
  Host host(database);
  EXPECT_THAT(host.url(), HasSubstr("http://127.0.0.1:"));
  EXPECT_EQ(host.json("/boards/swarm")["runs"], Json::array());
  const auto brief = ada.play(1);
  const auto longer = ada.play(12);
  for (const auto& file : {brief.file, longer.file, longer.file}) {
    const ProgramResult sent = ada.submit(file, host.url() + "/", "Zoe\u0308 & 李雷+1");
    EXPECT_EQ(sent.status, 0) << sent.err;
  }
  const Json runs = host.json("/boards/swarm")["runs"];
  ASSERT_EQ(runs.size(), 2);
  const Json end = Json::parse(longer.end_line);
  EXPECT_EQ(runs[0]["name"], "Zoë & 李雷+1");
  EXPECT_EQ(runs[0]["score"], end["score"]);
  EXPECT_EQ(runs[0]["stats"], end["stats"]);
  EXPECT_EQ(host.json("/boards/swarm?offset=1&limit=1")["runs"], Json::array({runs[1]}));
  for (const char* other : {"swarm?device=vr", "overload"})
    EXPECT_EQ(host.json(std::string("/boards/") + other)["total"], 0);

  const auto copy = folder.write("copy.nhr", host.get(runs[0]["replay"]).body);
  EXPECT_FALSE(replay::Reader(copy).views().empty());
  EXPECT_EQ(run_game({"replay", copy.string(), "--verify"}).out, longer.end_line);
  const ProgramResult stolen = Player().submit(copy, host.url(), "Thief");
  EXPECT_EQ(stolen.status, 1);
  EXPECT_THAT(stolen.err, HasSubstr("only the player who played"));
  EXPECT_EQ(host.json("/boards/swarm")["runs"], runs);
}

TEST_F(Server, EachBastionRoundHasItsBoard) {
  const Host host(database);
  const auto run = ada.play(2, "mode = 'bastion'\nround = 'first_light'");
  EXPECT_EQ(ada.submit(run.file, host.url()).status, 0);
  const Json listed = host.json("/boards/bastion/first_light")["runs"].at(0);
  EXPECT_EQ(listed["stats"], Json::parse(run.end_line)["stats"]);
  EXPECT_EQ(listed["crystal"], 1000);
}

TEST_F(Server, ATamperedRunIsRefusedOrGetsWhatItsCommandsGive) {
  const Host host(database);
  const auto run = ada.play(12);
  const Identity thief = Identity::fresh();
  const auto send = [&](const Identity& signer, const Edit& edit) {
    return host.remote().submit(forge(run.file, edit), "Ada", signer);
  };
  EXPECT_EQ(send(ada.identity(), [](auto& start, auto&) { start.header.seed = ++start.setup.seed; }).error,
            "impossible");
  EXPECT_EQ(send(thief, [&](auto& start, auto&) { start.header.player = thief.id(); }).error, "impossible");
  EXPECT_EQ(send(ada.identity(), [](auto& start, auto&) { ++start.header.rules; }).error, "other_rules");
  EXPECT_EQ(send(ada.identity(), [](auto& start, auto&) { ++start.header.content; }).error, "other_content");

  const Reply idle = send(ada.identity(), [](auto&, auto& inputs) { inputs.ticks.assign(120, {}); });
  EXPECT_EQ(idle.run.value().score, 10);
  const Reply boast = send(ada.identity(), [](auto& start, auto&) { start.header.result.score.total = 99'999'999; });
  EXPECT_EQ(boast.run.value().score, Json::parse(run.end_line)["score"]);
  EXPECT_EQ(host.json("/boards/swarm")["total"], 1);

  const std::string upload = make_upload(run.file);
  const std::string overheard = to_hex(ada.identity().sign(signed_message("Ada", upload)));
  EXPECT_EQ(http_fetch({host.url(), "/api/v1/runs?name=Eve&signature=" + overheard, upload})->status, 403);
}

TEST_F(Server, RefusesWithTheReason) {
  const Host host(database, {"--words", folder.write("words.toml", "alone = ['turnip']").string()});
  const auto run = ada.play(1);
  const auto expect_refused = [&](const ProgramResult& result, int status, const char* reason) {
    EXPECT_EQ(result.status, status);
    EXPECT_THAT(result.err, HasSubstr(reason));
    EXPECT_EQ(std::ranges::count(result.err, '\n'), 1);
  };
  for (const char* name : {"fu\u200bck", "Turn1p"})
    expect_refused(ada.submit(run.file, host.url(), name), 1, "banned word");
  const auto unranked = folder.path() / "unranked.nhr";
  run_game({"sim", folder.write("a.toml", "seconds = 1").string(), "--record", unranked.string()});
  expect_refused(ada.submit(unranked, host.url()), 1, "unranked");
  expect_refused(ada.submit(folder.write("junk.nhr", "junk"), host.url()), 2, "junk.nhr");
  expect_refused(ada.submit(run.file, "ftp://127.0.0.1"), 2, "address looks like");
  expect_refused(ada.submit(run.file, host.url() + "/elsewhere"), 1, "not a leaderboard's");
  expect_refused(maintain("--port", host.port()), 2, "Address already in use");

  for (const std::string& garbage : {std::string(), std::string(5000, '\xff'), make_upload(run.file).substr(0, 300)}) {
    EXPECT_EQ(host.post(garbage, ada.identity()).status, 400);
  }
  EXPECT_EQ(host.post(std::string(kMaxUploadBytes + 1, 'x'), ada.identity()).error, "too_large");
  EXPECT_EQ(host.post(bomb(), ada.identity()).error, "too_large");
  for (const char* target :
       {"/boards/nope", "/boards/swarm/x", "/runs/1", "/runs/x/replay", "/", "/boards/swarm?rules=0"}) {
    EXPECT_EQ(host.json(target)["error"], "not_found") << target;
  }
  for (const char* query : {"limit=0", "limit=201", "offset=-1", "offset=1%20OR%201", "device=tv"}) {
    EXPECT_EQ(host.get(std::string("/api/v1/boards/swarm?") + query).status, 400) << query;
  }
  EXPECT_EQ(host.json("/boards/swarm")["total"], 0);
}

TEST_F(Server, StaysReadableWhileItsQueueIsFullAndStopsWhenTold) {
  Host host(database, {"--queue", "2"});
  const std::string endless = endless_run();
  for (const char* name : {"One", "Two", "Two"}) EXPECT_EQ(host.post(endless, ada.identity(), name).status, 202);
  const Reply third = host.post(endless, ada.identity(), "Three");
  EXPECT_EQ(third.error, "busy");
  EXPECT_GT(third.retry_after, 0);
  for (const char* target : {"/", "/api/v1/boards/swarm"}) EXPECT_EQ(host.get(target).status, 200);
  host.process().signal(SIGTERM);
  EXPECT_EQ(host.process().finish(), 0);
}

TEST_F(Server, GivesUpOnARunAtTheTimeLimit) {
  const Host host(database, {"--time-limit", "1"});
  EXPECT_EQ(host.remote().submit(endless_run(), "Ada", ada.identity()).error, "out_of_time");
}

TEST_F(Server, LimitsUploadsAndRequestsApart) {
  const Host host(database, {"--upload-rate", "1", "--request-rate", "4"});
  EXPECT_EQ(host.post("junk", ada.identity()).status, 400);
  EXPECT_EQ(host.post("junk", ada.identity()).status, 429);
  EXPECT_EQ(host.get("/").status, 200);
  HttpResponse response;
  for (int i = 0; i < 10 && response.status == 200; ++i) response = host.get("/");
  EXPECT_EQ(response.status, 429);
  EXPECT_TRUE(response.headers.contains("retry-after"));
}

TEST(Limits, EachSenderHasAnAllowanceThatRefills) {
  RateLimit limit(2);
  const auto now = RateLimit::Clock::now();
  for (const int wait : {0, 0, 30, 30}) EXPECT_EQ(limit.wait_for("a", now), wait);
  EXPECT_EQ(limit.wait_for("b", now), 0);
  for (const int wait : {0, 30}) EXPECT_EQ(limit.wait_for("a", now + 30s), wait);

  Turnstile turnstile(2, 1);
  Turnstile::Pass first = turnstile.enter("a");
  EXPECT_FALSE(turnstile.enter("a"));
  const Turnstile::Pass second = turnstile.enter("b");
  EXPECT_TRUE(first && second && !turnstile.enter("c"));
  first = nullptr;
  EXPECT_TRUE(turnstile.enter("a"));
}

TEST_F(Server, LosesNoAcknowledgedRunWhenItIsKilled) {
  const auto model = ada.play(1).file;
  const Identity player = ada.identity();
  const auto fresh_run = [&](replay::Start& start, replay::Inputs&) {
    start.header.seed = start.setup.seed = ranked_seed(player.id(), start.header.number = fresh_number());
  };
  Random random(1);
  std::vector<std::int64_t> acknowledged;
  for (int round = 0; round < 4; ++round) {
    Host host(database, {"--upload-rate", "100000", "--request-rate", "100000"},
              {"env", "TMPDIR=" + folder.path().string()});
    std::jthread killer;
    while (const auto run = host.remote().submit(forge(model, fresh_run), "Ada", player).run) {
      acknowledged.push_back(run->id);
      if (killer.joinable()) continue;
      killer = std::jthread([&host, wait = round * random.below(60000)] {
        usleep(wait);
        host.process().signal(SIGKILL);
      });
    }
    ASSERT_TRUE(killer.joinable());
  }
  const Host host(database);
  for (const std::int64_t id : acknowledged) {
    const std::string bytes = host.get(std::format("/api/v1/runs/{}/replay", id)).body;
    EXPECT_EQ(replay::Reader::of_bytes(bytes).ending(), replay::Ending::whole);
  }
}

TEST_F(Server, AFullDiskHarmsNothing) {
  const auto first = ada.play(1);
  ASSERT_EQ(ada.submit(first.file, Host(database).url()).status, 0);
  const Host full(database, {}, {"env", "--ignore-signal=XFSZ", "prlimit", "--fsize=33000"});
  const ProgramResult second = ada.submit(ada.play(2).file, full.url());
  EXPECT_EQ(second.status, 1);
  EXPECT_THAT(second.err, HasSubstr("cannot store"));
  EXPECT_EQ(full.json("/boards/swarm")["total"], 1);
}

TEST_F(Server, KeepsOldBoardsWhenTheRulesChange) {
  const auto run = ada.play(1);
  ASSERT_EQ(ada.submit(run.file, Host(database).url()).status, 0);
  folder.write("mod/enemies/extra.toml", "inherits = 'tetra'");
  const Host host(database, {"--content", (folder.path() / "mod").string()});
  EXPECT_THAT(ada.submit(run.file, host.url()).err, HasSubstr("content"));
  EXPECT_EQ(host.json("/boards/swarm")["total"], 0);
  const std::string rules = host.json("/boards")["boards"].back()["rules"];
  EXPECT_EQ(host.get(host.json("/boards/swarm?rules=" + rules)["runs"].at(0)["replay"]).status, 200);
  EXPECT_THAT(host.get("/").body, HasSubstr("rules=" + rules));
  EXPECT_THAT(host.get("/?rules=" + rules).body, HasSubstr("Ada"));
}

TEST_F(Server, TheHostBacksUpAndRemovesWhileItRuns) {
  const Host host(database);
  const std::array runs{ada.play(1).file, ada.play(2).file};
  for (const auto& run : runs) ASSERT_EQ(ada.submit(run, host.url()).status, 0);
  const auto backup = folder.path() / "backup.db";
  EXPECT_EQ(maintain("--backup", backup.string()).status, 0);
  EXPECT_EQ(maintain("--backup", backup.string()).status, 2);
  EXPECT_EQ(maintain("--remove-run", "1").status, 0);
  EXPECT_EQ(maintain("--remove-run", "1").status, 2);
  EXPECT_EQ(host.json("/boards/swarm")["total"], 1);
  const std::string player = host.json("/runs/2")["player"];
  EXPECT_EQ(maintain("--remove-player", player).status, 0);
  EXPECT_EQ(host.get("/api/v1/runs/2/replay").status, 404);
  EXPECT_THAT(ada.submit(runs[1], host.url()).err, HasSubstr("removed"));
  EXPECT_EQ(maintain("--readmit-player", player).status, 0);
  EXPECT_EQ(ada.submit(runs[1], host.url()).status, 0);
  EXPECT_THAT(ada.submit(runs[0], host.url()).err, HasSubstr("removed"));
  EXPECT_EQ(Store(backup, Store::Use::server).boards().at(0).total, 2);
}

TEST_F(Server, SpeaksTlsAndClientsCheckItsCertificate) {
  const std::string certificate = (folder.path() / "cert.pem").string();
  const std::string key = (folder.path() / "key.pem").string();
  ASSERT_EQ(run_program({"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=test", "-addext",
                         "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key})
                .status,
            0);
  const Host host(database, {"--cert", certificate, "--key", key});
  const auto run = ada.play(1);
  const auto trusting = [&](const std::string& url) {
    return ada.run({"submit", run.file.string(), "--server", url, "--name", "Ada"}, {"SSL_CERT_FILE=" + certificate});
  };
  EXPECT_THAT(ada.submit(run.file, host.url()).err, HasSubstr("certificate is not trusted"));
  EXPECT_THAT(trusting("https://localhost:" + host.port()).err, HasSubstr("its certificate"));
  EXPECT_EQ(trusting("http://127.0.0.1:" + host.port()).status, 1);
  EXPECT_EQ(trusting(host.url()).status, 0);
  EXPECT_EQ(run_game({"serve", "--db", database.string(), "--port", "0", "--cert", key, "--key", key}).status, 2);
}

/// The page as a real browser has understood it.
std::string in_a_browser(const std::string& url) {
  const TempFolder profile;
  Words words{"env",
              "HOME=" + profile.path().string(),
              "chromium",
              "--headless",
              "--disable-gpu",
              "--disable-quic",
              "--no-first-run",
              "--disable-background-networking",
              "--disable-component-update",
              "--disable-sync",
              "--user-data-dir=" + profile.path().string(),
              "--dump-dom",
              url};
  if (geteuid() == 0) words.emplace_back("--no-sandbox");  // It does not start as root otherwise.
  return run_program(words).out;
}

TEST_F(Server, ABrowserShowsTheBoardWithMarkupAsText) {
  const Host host(database);
  const Reply reply = host.remote().submit(make_upload(ada.play(1).file), "</title><img src=x>\"&lt;", ada.identity());
  Store store(database, Store::Use::server);
  for (int i = 1; i <= 26; ++i)
    store.add(made_up_run(reply.run.value().board, i, 1000 * i, std::format("Runner {}", i)), {});
  EXPECT_THAT(host.get("/").body, HasSubstr(R"(href="./?mode=swarm&#38;page=2")"));
  const std::string board = in_a_browser(host.url() + "/?mode=swarm&page=2");
  const std::string run = in_a_browser(host.url() + "/run?id=1");
  EXPECT_THAT(board, HasSubstr(R"(<td class="rank">27</td><td class="name"><a href="run?id=1">)"));
  EXPECT_THAT(run, HasSubstr("<dt>Time</dt><dd>0:01</dd>"));
  for (const std::string& page : {board, run}) {
    EXPECT_THAT(page, HasSubstr("<bdi>&lt;/title&gt;&lt;img src=x&gt;\"&amp;lt;</bdi>"));
    EXPECT_THAT(page, Not(HasSubstr("<img")));
    EXPECT_THAT(page, HasSubstr(R"(href="api/v1/runs/1/replay")"));
  }
  for (const char* file : {"/style.css", "/bold.ttf", "/icon.svg"}) EXPECT_EQ(host.get(file).status, 200);
}

}  // namespace
}  // namespace neonhold::testing
