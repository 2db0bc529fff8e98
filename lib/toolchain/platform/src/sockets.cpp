#include <uisfx/platform/sockets.hpp>

#include <sys/socket.h>

namespace uisfx {

void allowQuickRebind(SocketHandle socket) {
  const int on = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

void widenBacklog(SocketHandle socket) { listen(socket, SOMAXCONN); }

}  // namespace uisfx
