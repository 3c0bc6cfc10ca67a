#include "scores/http.hpp"

#undef CPPHTTPLIB_ZSTD_SUPPORT             // Uploads are compressed already, and nothing else should inflate.
#define CPPHTTPLIB_EXPECT_100_THRESHOLD 0  // The client never waits for leave to send.
#define CPPHTTPLIB_LISTEN_BACKLOG 256
#include <httplib.h>

#include <csignal>
#include <format>
#include <span>

#include "core/error.hpp"

namespace neonhold {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t kFewestThreads = 8;
constexpr std::size_t kMostThreads = 128;
constexpr std::size_t kMostWaitingConnections = 512;
constexpr auto kUploadTime = 5min;  // For a whole body, however steadily it trickles.
constexpr std::size_t kMaxAnswerBytes = 4 << 20;

/// One customer has a whole /64 of IPv6 addresses.
std::string network_of(const std::string& address) {
  in6_addr bytes{};
  if (inet_pton(AF_INET6, address.c_str(), &bytes) != 1 || IN6_IS_ADDR_V4MAPPED(&bytes)) return address;
  return std::format("{::02x}", std::span(bytes.s6_addr, 8));
}

HttpRequest request_of(const httplib::Request& from, bool behind_proxy) {
  std::string address = from.remote_addr;
  if (const std::size_t count = from.get_header_value_count("X-Forwarded-For"); behind_proxy && count > 0) {
    const std::string chain = from.get_header_value("X-Forwarded-For", "", count - 1);
    address = chain.substr(chain.find_last_of(", ") + 1);
  }
  return {from.method == "HEAD" ? "GET" : from.method,
          from.path,
          {from.params.begin(), from.params.end()},
          network_of(address)};
}

std::expected<std::string, int> read_body(const httplib::Request& request, const httplib::ContentReader& reader,
                                          std::size_t max_bytes) {
  if (request.is_multipart_form_data() || request.has_header("Content-Encoding")) return std::unexpected(415);
  if (request.get_header_value_u64("Content-Length") > max_bytes) return std::unexpected(413);
  const auto deadline = Clock::now() + kUploadTime;
  std::string body;
  int failure = 400;
  const bool whole = reader([&](const char* bytes, std::size_t count) {
    if (body.size() + count > max_bytes) failure = 413;
    if (Clock::now() > deadline) failure = 408;
    if (failure == 400) body.append(bytes, count);
    return failure == 400;
  });
  if (!whole) return std::unexpected(failure);
  return body;
}

void answer(HttpResponse from, httplib::Response& to) {
  to.status = from.status;
  for (const auto& [name, value] : from.headers) to.set_header(name, value);
  if (!from.stream) return to.set_content(std::move(from.body), from.type);
  const auto provide = [next = std::move(from.stream)](std::size_t offset, std::size_t most, httplib::DataSink& sink) {
    const std::string bytes = next(offset);
    return !bytes.empty() && sink.write(bytes.data(), std::min(most, bytes.size()));
  };
  to.set_content_provider(from.stream_bytes, from.type, provide);
}

std::unique_ptr<httplib::Server> make_server(const HttpServerOptions& options) {
  if (options.certificate.empty()) return std::make_unique<httplib::Server>();
  auto server = std::make_unique<httplib::SSLServer>(options.certificate.c_str(), options.key.c_str());
  if (server->is_valid()) return server;
  throw UserError({options.certificate.string()},
                  "this is not a PEM certificate that goes with the key " + options.key.string());
}

void configure(httplib::Server& server, const HttpServerOptions& options) {
  server.new_task_queue = [] { return new httplib::ThreadPool(kFewestThreads, kMostThreads, kMostWaitingConnections); };
  // The library's default is SO_REUSEPORT, with which a second server would quietly share the port.
  server.set_socket_options([](socket_t socket) { httplib::set_socket_opt(socket, SOL_SOCKET, SO_REUSEADDR, 1); });
  server.set_keep_alive_max_count(1);  // An idle connection would hold a thread.
  server.set_tcp_nodelay(true);
  server.set_payload_max_length(2 * options.max_body_bytes);  // How much of a refused body is read and thrown away.
}

void route(httplib::Server& server, const HttpServerOptions& options, const HttpServer::Handler& handler) {
  server.set_pre_routing_handler([=](const httplib::Request& from, httplib::Response& to) {
    if (from.method == "POST" && from.path == options.upload_path) return httplib::Server::HandlerResponse::Unhandled;
    answer(handler(request_of(from, options.behind_proxy)), to);
    return httplib::Server::HandlerResponse::Handled;
  });
  server.Post(options.upload_path,
              [=](const httplib::Request& from, httplib::Response& to, const httplib::ContentReader& reader) {
                HttpRequest request = request_of(from, options.behind_proxy);
                request.read_body = [&] { return read_body(from, reader, options.max_body_bytes); };
                answer(handler(request), to);
              });
}

int bind_port(httplib::Server& server, const HttpServerOptions& options) {
  errno = 0;
  const int port = options.port == 0                                 ? server.bind_to_any_port(options.host)
                   : server.bind_to_port(options.host, options.port) ? options.port
                                                                     : -1;
  if (port > 0) return port;
  const bool telling = errno == EADDRINUSE || errno == EACCES;
  throw UserError(std::format("cannot listen on {} port {}: {}", options.host, options.port,
                              telling ? std::generic_category().message(errno) : "it is no address of this machine"));
}

/// The toolchain's OpenSSL would trust its own bundle, which the system neither updates nor adds to.
void trust_the_system(httplib::Client& client) {
  if (std::getenv("SSL_CERT_FILE") != nullptr || std::getenv("SSL_CERT_DIR") != nullptr) return;
  for (const char* bundle : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                             "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"}) {
    if (std::error_code unseen; std::filesystem::exists(bundle, unseen)) return client.set_ca_cert_path(bundle);
  }
}

/// Cuts a call's socket from another thread. The library's own stop() waits until it has connected.
class Cutter {
 public:
  ~Cutter() { hold(INVALID_SOCKET); }

  void hold(socket_t socket) {
    const std::scoped_lock lock(mutex_);
    if (copy_ != INVALID_SOCKET) close(copy_);
    copy_ = fcntl(socket, F_DUPFD_CLOEXEC, 0);  // A copy, since the library may close and reuse the number.
    if (cut_) shutdown(copy_, SHUT_RDWR);
  }

  void cut() {
    const std::scoped_lock lock(mutex_);
    cut_ = true;
    shutdown(copy_, SHUT_RDWR);
  }

 private:
  std::mutex mutex_;
  socket_t copy_ = INVALID_SOCKET;
  bool cut_ = false;
};

std::string explain(httplib::Error error) {
  switch (error) {
    case httplib::Error::Connection:
    case httplib::Error::ConnectionTimeout: return "it does not answer";
    case httplib::Error::SSLServerVerification: return "its certificate is not trusted";
    case httplib::Error::SSLServerHostnameVerification: return "its certificate is for another name";
    case httplib::Error::SSLConnection: return "it does not speak TLS";
    default: return "the connection broke off";
  }
}

httplib::Request request_for(const HttpCall& call, HttpResponse& response) {
  httplib::Request request;
  request.method = call.body ? "POST" : "GET";
  request.path = call.target;
  if (call.body) {
    request.body = *call.body;
    request.set_header("Content-Type", "application/octet-stream");
  }
  request.response_handler = [&response](const httplib::Response& head) {
    response.status = head.status;
    return true;
  };
  request.content_receiver = [&](const char* bytes, std::size_t count, std::size_t, std::size_t) {
    if (call.receive && response.status == 200) return call.receive({bytes, count});
    return response.body.append(bytes, count).size() <= kMaxAnswerBytes;
  };
  return request;
}

}  // namespace

struct HttpServer::Parts {
  std::unique_ptr<httplib::Server> server;
  std::string url;
  std::jthread listener;
};

HttpServer::HttpServer(const HttpServerOptions& options, const Handler& handler)
    : parts_(std::make_unique<Parts>(make_server(options))) {
  httplib::Server& server = *parts_->server;
  configure(server, options);
  route(server, options, handler);
  parts_->url =
      std::format("{}://{}:{}", options.certificate.empty() ? "http" : "https",
                  options.host.contains(':') ? "[" + options.host + "]" : options.host, bind_port(server, options));
  parts_->listener = std::jthread([&server] { server.listen_after_bind(); });
  server.wait_until_ready();
}

HttpServer::~HttpServer() { parts_->server->stop(); }

const std::string& HttpServer::url() const { return parts_->url; }

std::expected<HttpResponse, std::string> http_fetch(const HttpCall& call, const std::stop_token& stop) {
  std::signal(SIGPIPE, SIG_IGN);  // OpenSSL writes to sockets that the other end may have closed.
  httplib::Client client(call.origin);
  if (!client.is_valid()) return std::unexpected("this is no address");
  trust_the_system(client);
  client.set_connection_timeout(5s);
  client.set_read_timeout(20s);
  client.set_write_timeout(20s);
  client.set_path_encode(false);
  client.set_payload_max_length(std::numeric_limits<std::size_t>::max());  // The receivers have their own limits.
  Cutter cutter;
  client.set_socket_options([&cutter](socket_t socket) { cutter.hold(socket); });
  const std::stop_callback on_stop(stop, [&cutter] { cutter.cut(); });

  HttpResponse response;
  const httplib::Result result = client.send(request_for(call, response));
  if (!result) return std::unexpected(explain(result.error()));
  response.status = result->status;
  response.type = result->get_header_value("Content-Type");
  for (const auto& [name, value] : result->headers) {
    response.headers[httplib::detail::case_ignore::to_lower(name)] = value;
  }
  return response;
}

std::string url_escaped(std::string_view text) {
  std::string escaped;
  for (const unsigned char byte : text) {
    const bool plain = byte < 128 && (std::isalnum(byte) != 0 || byte == '-' || byte == '_' || byte == '.');
    escaped += plain ? std::string(1, static_cast<char>(byte)) : std::format("%{:02X}", byte);
  }
  return escaped;
}

}  // namespace neonhold
