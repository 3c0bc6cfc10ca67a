#pragma once

#include <cstdint>
#include <expected>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

// The little of HTTP that the leaderboard needs. Only http.cpp includes cpp-httplib, which is slow to compile.
namespace neonhold {

using HttpFields = std::map<std::string, std::string>;

struct HttpRequest {
  std::string method;
  std::string path;
  HttpFields query;
  std::string sender;  // Its IPv4 address, or its IPv6 network.
  /// Only for a POST to the upload path. Fails with the status to answer: 400, 408, 413 or 415.
  std::function<std::expected<std::string, int>()> read_body;
};

struct HttpResponse {
  int status = 200;
  std::string type;
  std::string body;
  HttpFields headers;
  /// In place of `body`, for one too long to hold: gives some bytes from an offset on, or none if they are gone.
  std::function<std::string(std::uint64_t offset)> stream;
  std::uint64_t stream_bytes = 0;
};

struct HttpServerOptions {
  std::string host = "127.0.0.1";
  int port = 0;                       // 0: any that is free.
  std::filesystem::path certificate;  // With `key`, in PEM: speaks TLS.
  std::filesystem::path key;
  bool behind_proxy = false;  // The sender is the last address in X-Forwarded-For.
  std::string upload_path;
  std::size_t max_body_bytes = 0;
};

/// Answers on threads of its own until it is destroyed.
class HttpServer {
 public:
  using Handler = std::function<HttpResponse(const HttpRequest&)>;

  /// Throws UserError if the port is taken or the certificate is no good.
  HttpServer(const HttpServerOptions& options, const Handler& handler);
  ~HttpServer();

  /// Such as "http://127.0.0.1:8420".
  [[nodiscard]] const std::string& url() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

struct HttpCall {
  std::string origin;                    // Scheme, host and port.
  std::string target;                    // Path and query, already escaped.
  std::optional<std::string_view> body;  // Makes it a POST.
  /// Takes a successful answer's body piece by piece, and returns whether to go on.
  std::function<bool(std::string_view)> receive;
};

/// Checks certificates against the system's store, and follows no redirect. The answer's header names are in lower
/// case. Fails with why no answer came.
std::expected<HttpResponse, std::string> http_fetch(const HttpCall& call, const std::stop_token& stop = {});

/// For one part of a path or a query.
std::string url_escaped(std::string_view text);

}  // namespace neonhold
