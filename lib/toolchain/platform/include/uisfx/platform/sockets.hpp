#pragma once

namespace uisfx {

using SocketHandle = int;

/// Before binding: the socket may take a port that was just given up, but shares it with nobody.
void allowQuickRebind(SocketHandle socket);

/// After binding: lets as many connections wait as the system allows.
void widenBacklog(SocketHandle socket);

}  // namespace uisfx
