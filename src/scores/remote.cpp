#include "scores/remote.hpp"

#include <charconv>
#include <condition_variable>
#include <format>
#include <fstream>

#include "replay/identity.hpp"
#include "replay/verify.hpp"

namespace neonhold {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMaxDownloadBytes = std::size_t{1} << 30;
constexpr auto kLongestWait = 1h;  // For a verdict.
constexpr std::string_view kHostCharacters = "abcdefghijklmnopqrstuvwxyz0123456789.-_";

std::string lower_case(std::string_view text) {
  return {std::from_range,
          text | std::views::transform([](unsigned char c) { return static_cast<char>(std::tolower(c)); })};
}

bool is_host(std::string_view host) {
  if (host.size() > 2 && host.starts_with('[') && host.ends_with(']')) {
    return host.find_first_not_of("0123456789abcdef:.", 1) == host.size() - 1;
  }
  return !host.empty() && host.find_first_not_of(kHostCharacters) == std::string_view::npos;
}

/// Empty, or a colon and a number.
bool is_port(std::string_view text) {
  std::uint16_t port = 0;
  return text.empty() || (std::from_chars(text.begin() + 1, text.end(), port).ptr == text.end() && port > 0);
}

bool is_folder(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~' && c != '?' && c != '#'; });
}

Reply reply_in(const std::expected<HttpResponse, std::string>& response) {
  if (!response) return failure(0, "unreachable", "cannot reach the server: " + response.error(), 1);
  return parse_reply(response->status, response->body)
      .value_or(failure(response->status, "unreachable",
                        std::format("the server's answer (HTTP {}) is not a leaderboard's", response->status), 1));
}

}  // namespace

std::expected<Remote, std::string> Remote::at(std::string_view address) {
  address.remove_prefix(std::min(address.find_first_not_of(" \t"), address.size()));
  address = address.substr(0, address.find_last_not_of(" \t\r\n/") + 1);
  const std::size_t mark = address.find("://");
  const std::string_view rest = mark == std::string_view::npos ? address : address.substr(mark + 3);
  const std::string authority = lower_case(rest.substr(0, rest.find('/')));
  const std::string host = authority.substr(0, authority.find(':', authority.rfind(']') + 1));
  const std::string_view folder = rest.substr(authority.size());
  const bool here = host == "localhost" || host == "127.0.0.1" || host == "[::1]";
  std::string scheme = here ? "http" : "https";
  if (mark != std::string_view::npos) scheme = lower_case(address.substr(0, mark));
  if ((scheme != "http" && scheme != "https") || !is_host(host) || !is_port(authority.substr(host.size())) ||
      !is_folder(folder)) {
    return std::unexpected("a server's address looks like https://example.org or http://127.0.0.1:8420");
  }
  return Remote(scheme + "://" + authority, std::string(folder));
}

HttpCall Remote::call_to(const std::string& target) const { return {origin_, folder_ + std::string(kApi) + target}; }

Reply Remote::submit(std::string_view upload, const std::string& name, const Identity& player,
                     const std::stop_token& stop) const {
  if (upload.size() > kMaxUploadBytes) return failure(413, "too_large", "the run is too large to send");
  const std::string signature = to_hex(player.sign(signed_message(name, upload)));
  HttpCall post = call_to(std::format("/runs?name={}&signature={}", url_escaped(name), signature));
  post.body = upload;
  Reply reply = reply_in(http_fetch(post, stop));
  const HttpCall ask = call_to("/tickets/" + url_escaped(reply.ticket));
  const auto deadline = std::chrono::steady_clock::now() + kLongestWait;
  for (auto pause = 20ms; !reply.ticket.empty(); pause = std::min(pause * 3 / 2, 2000ms)) {
    if (!sleep_for(pause, stop) || std::chrono::steady_clock::now() > deadline) {
      return failure(0, "unreachable", "the server gave no verdict", 1);
    }
    const Reply news = reply_in(http_fetch(ask, stop));
    if (news.error != "too_often") reply = news;
  }
  return reply;
}

std::expected<BoardSlice, std::string> Remote::slice(const Board& board, std::int64_t offset, int count,
                                                     const std::stop_token& stop) const {
  const std::string path = url_escaped(board.mode) + (board.round.empty() ? "" : "/" + url_escaped(board.round));
  const std::string rules = board.rules.empty() ? "" : "&rules=" + url_escaped(board.rules);
  const auto response = http_fetch(
      call_to(std::format("/boards/{}?device={}&offset={}&limit={}{}", path, board.device(), offset, count, rules)),
      stop);
  if (auto slice = response ? parse_slice(response->body) : std::nullopt) return std::move(*slice);
  return std::unexpected(reply_in(response).reason);
}

std::expected<std::filesystem::path, std::string> Remote::download(std::int64_t run, std::filesystem::path file,
                                                                   const std::stop_token& stop) const {
  std::ofstream out(file, std::ios::binary);
  std::size_t bytes = 0;
  HttpCall call = call_to(std::format("/runs/{}/replay", run));
  call.receive = [&](std::string_view more) { return (bytes += more.size()) <= kMaxDownloadBytes && out << more; };
  const auto response = http_fetch(call, stop);
  if (!out.flush()) return std::unexpected("there is no room on the disk for the replay");
  if (bytes > kMaxDownloadBytes) return std::unexpected("the replay is over the limit of 1 GiB");
  if (!response || response->status != 200) return std::unexpected(reply_in(response).reason);
  return file;
}

bool sleep_for(std::chrono::milliseconds time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
  return !stop.stop_requested();
}

}  // namespace neonhold
