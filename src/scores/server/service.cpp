#include "scores/server/service.hpp"

#include <charconv>
#include <format>
#include <iostream>

#include "content/content.hpp"
#include "content/sources.hpp"
#include "core/files.hpp"

namespace neonhold {
namespace {

constexpr std::int64_t kUsualLimit = 50;
constexpr std::int64_t kMaxLimit = 200;
constexpr std::int64_t kMaxOffset = 1 << 30;

/// Ends a request early.
struct Declined : std::exception {
  explicit Declined(Reply why) : reply(std::move(why)) {}
  Reply reply;
};

[[noreturn]] void decline_missing(const std::string& what) {
  throw Declined(failure(404, "not_found", "there is no such " + what));
}

std::string field(const HttpFields& query, const std::string& name, const std::string& usual = {}) {
  const auto found = query.find(name);
  return found == query.end() || found->second.empty() ? usual : found->second;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

std::int64_t number_field(const HttpFields& query, const std::string& name, std::int64_t usual, std::int64_t low,
                          std::int64_t high) {
  const auto value = whole_number(field(query, name, std::to_string(usual)));
  if (value && *value >= low && *value <= high) return *value;
  throw Declined(failure(400, "bad_request", std::format("{} takes a whole number from {} to {}", name, low, high)));
}

HttpResponse as_json(std::string body, int status = 200) {
  return {status, "application/json", std::move(body) + "\n", {{"Access-Control-Allow-Origin", "*"}}};
}

HttpResponse as_html(std::string body, int status = 200) {
  return {status, "text/html; charset=utf-8", std::move(body)};
}

bool is_api(const HttpRequest& request) { return request.path.starts_with("/api/"); }

HttpResponse response_of(const HttpRequest& request, const Reply& reply) {
  HttpResponse response =
      is_api(request) ? as_json(reply_json(reply), reply.status) : as_html(trouble_page(reply.reason), reply.status);
  if (reply.retry_after > 0) response.headers["Retry-After"] = std::to_string(reply.retry_after);
  return response;
}

void spend(RateLimit& limit, const HttpRequest& request) {
  if (const int wait = limit.wait_for(request.sender); wait > 0) {
    throw Declined(failure(429, "too_often", std::format("too many requests; try again in {} s", wait), wait));
  }
}

Turnstile::Pass enter(Turnstile& turnstile, const std::string& sender) {
  if (Turnstile::Pass pass = turnstile.enter(sender)) return pass;
  throw Declined(failure(503, "busy", "too many transfers are going on at once", 1));
}

Reply reply_to_unread(int status) {
  if (status == 413) {
    return failure(status, "too_large", std::format("the upload is over the limit of {} MiB", kMaxUploadBytes >> 20));
  }
  if (status == 415) return failure(status, "malformed", "send the replay's own bytes, with no form or encoding");
  return failure(status, "broken_off", "the upload broke off or took too long", 60);
}

std::map<std::string, HttpResponse> load_files(const Content& content) {
  const auto load = [](const std::filesystem::path& file, std::string type) {
    return HttpResponse{200, std::move(type), read_file(file, kMaxFileBytes), {{"Cache-Control", "max-age=3600"}}};
  };
  const ContentSources sources(content.folders);
  const auto web = [&](const std::string& name) { return sources.find("web/" + name).value_or("web/" + name); };
  return {{"/style.css", load(web("style.css"), "text/css")},
          {"/icon.svg", load(web("icon.svg"), "image/svg+xml")},
          {"/regular.ttf", load(program_folder() / "fonts/Play-Regular.ttf", "font/ttf")},
          {"/bold.ttf", load(program_folder() / "fonts/Play-Bold.ttf", "font/ttf")}};
}

HttpServerOptions with_uploads(HttpServerOptions options) {
  options.upload_path = std::string(kApi) + "/runs";
  options.max_body_bytes = kMaxUploadBytes;
  return options;
}

}  // namespace

Service::Service(const Content& content, const ServiceOptions& options)
    : content_(content),
      rules_(rules_of(content)),
      files_(load_files(content)),
      writer_(options.database, Store::Use::server),
      reader_(options.database, Store::Use::server),
      requests_(options.requests_a_minute),
      uploads_(options.uploads_a_minute),
      judge_(content, writer_, options.judge),
      http_(with_uploads(options.http), [this](const HttpRequest& request) { return answer(request); }) {}

HttpResponse Service::answer(const HttpRequest& request) {
  HttpResponse response;
  try {
    response = route(request);
  } catch (const Declined& declined) {
    response = response_of(request, declined.reply);
  } catch (const std::exception& error) {
    std::cerr << std::format("{}\n", error.what());
    response = response_of(request, failure(500, "trouble", "the server cannot use its database now", 60));
  }
  response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self'";
  response.headers["X-Content-Type-Options"] = "nosniff";
  return response;
}

HttpResponse Service::route(const HttpRequest& request) {
  spend(requests_, request);
  if (request.read_body) return response_of(request, receive(request));
  if (request.method != "GET") throw Declined(failure(405, "bad_request", "this address takes only GET"));
  if (!request.path.starts_with(std::string(kApi) + "/")) return route_web(request);
  auto path = std::views::split(std::string_view(request.path).substr(kApi.size() + 1), '/') |
              std::ranges::to<std::vector<std::string>>();
  std::erase(path, "");
  if (path.empty() || path.size() > 3) decline_missing("address");
  path.resize(3);
  return route_api(request, path);
}

HttpResponse Service::route_api(const HttpRequest& request, Path path) {
  if (path[0] == "boards" && path[1].empty()) return as_json(boards_json(rules_, all_boards()));
  if (path[0] == "boards") {
    return as_json(slice_json(reader_.slice(find_board(path[1], path[2], request.query),
                                            number_field(request.query, "offset", 0, 0, kMaxOffset),
                                            number_field(request.query, "limit", kUsualLimit, 1, kMaxLimit))));
  }
  if (path[0] == "runs" && path[2].empty()) return as_json(run_json(find_run(path[1])));
  if (path[0] == "runs" && path[2] == "replay") return replay_of(find_run(path[1]), request.sender);
  if (path[0] == "tickets" && path[2].empty()) return response_of(request, judge_.verdict(path[1]));
  decline_missing("address");
}

HttpResponse Service::route_web(const HttpRequest& request) {
  const HttpFields& query = request.query;
  if (const auto file = files_.find(request.path); file != files_.end()) return file->second;
  if (request.path == "/run") return as_html(run_page({content_, rules_}, find_run(field(query, "id"))));
  if (request.path != "/") decline_missing("page");
  const Board board = find_board(field(query, "mode"), field(query, "round"), query);
  const std::int64_t page = number_field(query, "page", 1, 1, kMaxOffset / kRunsAPage);
  return as_html(
      board_page({content_, rules_}, reader_.slice(board, (page - 1) * kRunsAPage, kRunsAPage), all_boards()));
}

Reply Service::receive(const HttpRequest& request) {
  spend(uploads_, request);
  const Turnstile::Pass pass = enter(uploading_, request.sender);
  auto upload = request.read_body();
  if (!upload) return reply_to_unread(upload.error());
  return judge_.submit(std::move(*upload), field(request.query, "name"), field(request.query, "signature"));
}

HttpResponse Service::replay_of(const Entry& entry, const std::string& sender) {
  if (entry.replay_bytes == 0) decline_missing("replay");
  const auto next = [this, id = entry.id, pass = enter(downloading_, sender)](std::uint64_t offset) {
    try {
      return reader_.replay_bytes(id, static_cast<std::int64_t>(offset));
    } catch (const UserError&) {  // The headers have gone, so all that is left is to break off.
      return std::string();
    }
  };
  return {.type = "application/octet-stream",
          .headers = {{"Content-Disposition", std::format(R"(attachment; filename="{}")", replay_file_name(entry))}},
          .stream = next,
          .stream_bytes = static_cast<std::uint64_t>(entry.replay_bytes)};
}

Board Service::find_board(std::string_view mode, std::string_view round, const HttpFields& query) const {
  const std::string device = field(query, "device", "screen");
  if (device != "screen" && device != "vr") throw Declined(failure(400, "bad_request", "device is screen or vr"));
  const std::string rules = field(query, "rules", rules_);
  for (const BoardSlice& known : all_boards()) {
    const Board& board = known.board;
    if (board.rules == rules && (mode.empty() || board.mode == mode) && (round.empty() || board.round == round)) {
      return {rules, board.mode, board.round, device == "vr"};
    }
  }
  decline_missing("board");
}

Entry Service::find_run(std::string_view id) const {
  if (std::optional<Entry> entry = reader_.find(whole_number(id).value_or(0))) return std::move(*entry);
  decline_missing("run");
}

std::vector<BoardSlice> Service::all_boards() const {
  std::vector<BoardSlice> boards;
  for (Board board : boards_of(content_, rules_)) {
    boards.push_back({board});
    board.vr = true;
    boards.push_back({board});
  }
  const auto present = std::ssize(boards);
  for (const BoardSlice& stored : reader_.boards()) {
    const auto same = std::ranges::find(boards.begin(), boards.begin() + present, stored.board, &BoardSlice::board);
    (same - boards.begin() < present ? *same : boards.emplace_back()) = stored;
  }
  return boards;
}

}  // namespace neonhold
