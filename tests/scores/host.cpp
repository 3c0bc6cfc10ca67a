#include "scores/host.hpp"

#include <format>
#include <nlohmann/json.hpp>

#include "core/files.hpp"

namespace neonhold::testing {

Host::Host(const std::filesystem::path& database, const Words& flags, Words before) {
  constexpr std::string_view kGreeting = "Listening on ";
  before.append_range(Words{(program_folder() / "neonhold").string(), "serve", "--db", database.string()});
  before.append_range(flags);
  if (!std::ranges::contains(flags, "--port")) before.append_range(Words{"--port", "0"});
  Background& server = process_.emplace(before);
  wait_for([&] { return server.status() || server.output().contains('\n'); });
  const std::string said = server.output();
  if (!said.starts_with(kGreeting)) throw std::runtime_error("the server did not start: " + said);
  url_ = said.substr(kGreeting.size(), said.find('\n') - kGreeting.size());
}

HttpResponse Host::get(const std::string& target) const { return http_fetch({url_, target}).value(); }

Json Host::json(const std::string& target) const { return Json::parse(get("/api/v1" + target).body); }

Reply Host::post(std::string_view upload, const Identity& signer, const std::string& name) const {
  const std::string target = std::format("/api/v1/runs?name={}&signature={}", url_escaped(name),
                                         to_hex(signer.sign(signed_message(name, upload))));
  const HttpResponse response = http_fetch({url_, target, upload}).value();
  return parse_reply(response.status, response.body).value();
}

Player::Played Player::play(double seconds, const std::string& keys, const Words& flags) {
  const auto scenario =
      home_.write("run.toml", std::format("seconds = {}\nranked = true\n{}\n[player]\nbot = true\n", seconds, keys));
  const auto file = folder() / "replays" / std::format("{}.nhr", ++runs_);
  create_directories(file.parent_path());
  Words arguments{"sim", scenario.string(), "--quiet", "--record", file.string()};
  arguments.append_range(flags);
  const ProgramResult result = run(arguments);
  if (result.status != 0) throw std::runtime_error(result.err);
  return {file, result.out.substr(result.out.rfind('\n', result.out.size() - 2) + 1)};
}

ProgramResult Player::run(const Words& arguments, Words environment) const {
  environment.push_back("XDG_DATA_HOME=" + home_.path().string());
  return run_game(arguments, environment);
}

ProgramResult Player::submit(const std::filesystem::path& file, const std::string& url, const std::string& name) const {
  return run({"submit", file.string(), "--server", url, "--name", name});
}

Identity Player::identity() const {
  create_directories(folder());
  return Identity::load(folder());
}

Entry made_up_run(const Board& board, std::int64_t seed, std::int64_t score, std::string name) {
  const auto waves = static_cast<int>(score / 30000);
  return {.board = board,
          .player = std::string(64, 'a'),
          .name = std::move(name),
          .score = score,
          .outcome = "lost",
          .stats = {waves, {{"tetra", 50 * waves}, {"tick", 20 * waves}}, score / 20.0, 100.5, 31.25 * waves},
          .time = 1'800'000'000,
          .seed = seed,
          .hash = static_cast<std::uint64_t>(seed * 31 + score)};
}

}  // namespace neonhold::testing
