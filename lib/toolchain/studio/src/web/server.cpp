#include "web/server.hpp"

#include <uisfx/core/error.hpp>
#include <uisfx/platform/entropy.hpp>
#include <uisfx/platform/sockets.hpp>

#include <fmt/format.h>
#include <httplib.h>

#include <atomic>
#include <cerrno>
#include <future>
#include <system_error>
#include <utility>

namespace uisfx::studio {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
/// Streams hold a thread each, and so does a connection that a browser opens in advance.
constexpr std::size_t kServerThreads = 24;
constexpr std::chrono::milliseconds kStreamCheck{100};

std::string newToken() {
  return fmt::format("{:016x}{:016x}", unguessableBits(), unguessableBits());
}

/// Takes as long wherever the first difference is.
bool startsWithSecret(std::string_view text, std::string_view secret) {
  if (text.size() < secret.size()) return false;
  int difference = 0;
  for (std::size_t at = 0; at < secret.size(); ++at) difference |= text[at] ^ secret[at];
  return difference == 0;
}

/// Any port will do, since a tunnel may change it. Any other name could be a DNS rebinding.
bool isLocalHost(const std::string& host) {
  const std::size_t colon = std::min(host.find(':'), host.size());
  const std::string name = host.substr(0, colon);
  return (name == kLoopback || name == "localhost") &&
         host.find_first_not_of("0123456789", colon + 1) == std::string::npos;
}

const httplib::Headers& safeHeaders() {
  static const httplib::Headers headers{
      {"Cache-Control", "no-store"},
      {"Content-Security-Policy",
       "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
      {"Cross-Origin-Resource-Policy", "same-origin"},
      {"Referrer-Policy", "same-origin"},
      {"X-Content-Type-Options", "nosniff"}};
  return headers;
}

Reply refusal(int status, std::string why) {
  return {status, "text/plain; charset=utf-8", std::move(why)};
}

}  // namespace

struct Server::State {
  Handler handler;
  std::string root = "/" + newToken() + "/";
  int port = 0;
  std::atomic<bool> stopping = false;
  httplib::Server http;
  std::future<bool> listening;

  Reply answer(const httplib::Request& request) const {
    const std::string host = request.get_header_value("Host");
    if (!isLocalHost(host)) return refusal(403, "this server answers only to 127.0.0.1");
    if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) {
      return refusal(403, "this server answers only to its own page");
    }
    if (!startsWithSecret(request.path, root)) {
      return refusal(403, "open the whole address that `uisfx-preview studio` printed this time");
    }
    const std::string length = request.get_header_value("Content-Length");
    if (request.has_header("Transfer-Encoding") || (!length.empty() && length != "0")) {
      return refusal(400, "a request may not have a body");
    }
    if (request.has_header("Range")) return refusal(400, "nothing is served in parts");
    if (request.method != "GET" && request.method != "POST")
      return refusal(405, "GET or POST only");
    try {
      return handler({request.method == "POST",
                      request.path.substr(root.size()),
                      {request.params.begin(), request.params.end()}});
    } catch (const Error& error) {
      return refusal(409, error.what());
    } catch (const std::exception& error) {
      return refusal(500, error.what());
    }
  }

  void send(Reply reply, httplib::Response& response) const {
    response.status = reply.status;
    if (reply.stream) {
      response.set_content_provider(
          reply.type, [this, stream = reply.stream](std::size_t, httplib::DataSink& sink) {
            const auto bytes = stream->read(kStreamCheck);
            if (!bytes || stopping) return false;
            return bytes->empty() ? sink.is_writable() : sink.write(bytes->data(), bytes->size());
          });
    } else if (reply.status != 200 || reply.body.empty()) {
      response.set_content(reply.body, reply.type);
    } else {
      // The library would compress a plain body, which takes longer than sending it.
      const std::size_t size = reply.body.size();
      response.set_content_provider(
          size, reply.type,
          [body = std::move(reply.body)](std::size_t, std::size_t, httplib::DataSink& sink) {
            return sink.write(body.data(), body.size());
          });
    }
  }

  void bind(int wanted) {
    SocketHandle listener{};
    // The library's own options would let a second process share the port.
    http.set_socket_options([&listener](SocketHandle socket) {
      allowQuickRebind(socket);
      listener = socket;
    });
    port = wanted == 0 ? http.bind_to_any_port(kLoopback)
                       : (http.bind_to_port(kLoopback, wanted) ? wanted : -1);
    if (port < 0) {
      throw Error(fmt::format("cannot listen on {}:{}: {}", kLoopback, wanted,
                              std::generic_category().message(errno)));
    }
    // With its backlog of 5, a burst of requests waits a second for the kernel to try again.
    widenBacklog(listener);
  }
};

Server::Server(int port, Handler handler) : state_(std::make_unique<State>()) {
  State& state = *state_;
  state.handler = std::move(handler);
  state.http.new_task_queue = [] { return new httplib::ThreadPool(kServerThreads); };
  // On a kept connection, the unread body of a refused request would be run as the next one.
  state.http.set_keep_alive_max_count(1);
  state.http.set_keep_alive_timeout(1);
  state.http.set_tcp_nodelay(true);
  state.http.set_default_headers(safeHeaders());
  state.http.set_pre_routing_handler(
      [&state](const httplib::Request& request, httplib::Response& response) {
        state.send(state.answer(request), response);
        return httplib::Server::HandlerResponse::Handled;
      });
  state.bind(port);
  state.listening =
      std::async(std::launch::async, [&state] { return state.http.listen_after_bind(); });
}

Server::~Server() {
  state_->stopping = true;
  // stop() does nothing to a server that has yet to start.
  while (!state_->http.is_running() &&
         state_->listening.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
  }
  state_->http.stop();
  state_->listening.wait();
}

std::string Server::url() const {
  return fmt::format("http://{}:{}{}", kLoopback, state_->port, state_->root);
}

}  // namespace uisfx::studio
