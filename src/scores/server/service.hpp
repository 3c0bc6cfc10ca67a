#pragma once

#include "scores/http.hpp"
#include "scores/server/judge.hpp"
#include "scores/server/limits.hpp"
#include "scores/server/web_pages.hpp"

namespace neonhold {

struct ServiceOptions {
  std::filesystem::path database;
  HttpServerOptions http{.port = 8420};
  JudgeOptions judge;
  int requests_a_minute = 1200;  // For each sender.
  int uploads_a_minute = 60;
};

/// A leaderboard: its API and its web pages. It answers from when it is made until it is destroyed.
class Service {
 public:
  /// `content` must outlive it. Throws UserError.
  Service(const Content& content, const ServiceOptions& options);

  [[nodiscard]] const std::string& url() const { return http_.url(); }

 private:
  using Path = std::span<const std::string>;

  HttpResponse answer(const HttpRequest& request);
  HttpResponse route(const HttpRequest& request);
  HttpResponse route_api(const HttpRequest& request, Path path);
  HttpResponse route_web(const HttpRequest& request);
  Reply receive(const HttpRequest& request);
  HttpResponse replay_of(const Entry& entry, const std::string& sender);

  /// These two end the request if there is no such thing. An empty `mode` or `round` is the first.
  [[nodiscard]] Board find_board(std::string_view mode, std::string_view round, const HttpFields& query) const;
  [[nodiscard]] Entry find_run(std::string_view id) const;
  /// Those of the present rules, then each other that has runs.
  [[nodiscard]] std::vector<BoardSlice> all_boards() const;

  const Content& content_;
  std::string rules_;
  std::map<std::string, HttpResponse> files_;  // By path.
  Store writer_;
  Store reader_;  // A connection of its own, so that no page waits for a replay to be written.
  RateLimit requests_;
  RateLimit uploads_;
  Turnstile uploading_{12, 4};
  Turnstile downloading_{48, 8};
  Judge judge_;
  HttpServer http_;  // Last, since its threads use the rest.
};

}  // namespace neonhold
