#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "playing/broadcast.hpp"

namespace uisfx::studio {

/// A request that has passed the guards. Requests have no body.
struct Request {
  bool post = false;
  std::string path;  ///< After the token: "api/save".
  std::map<std::string, std::string> query;
};

struct Reply {
  int status = 200;
  std::string type;
  std::string body;
  std::shared_ptr<Subscription> stream;  ///< In place of a body.
};

/// HTTP on 127.0.0.1, for pages that it served itself to someone who knows its token.
class Server {
 public:
  /// Called from several threads. An Error becomes a 409 with its message.
  using Handler = std::function<Reply(const Request&)>;

  /// Throws Error if the port is taken; 0 takes a free one.
  Server(int port, Handler handler);
  ~Server();

  std::string url() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace uisfx::studio
