#include <uisfx/platform/files.hpp>
#include <uisfx/studio/studio.hpp>

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <array>
#include <list>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace uisfx::studio {
namespace {

const std::string kServedPack = "extends: minimal\n";

/// A studio, and a client that sends it whatever bytes a test likes.
class Served {
 public:
  Served()
      : studio(options()),
        port(std::stoi(studio.url().substr(studio.url().rfind(':') + 1))),
        root(studio.url().substr(studio.url().find('/', 7))) {}

  Options options() const {
    box.write("packs/other.yaml", kServedPack);
    return {{box.write("mine.yaml", kServedPack).string()},
            {box.path() / "packs", test::sourceDir() / "packs"},
            0,
            AudioRoute::Page};
  }

  const Descriptor& open(const std::string& bytes) {
    const Descriptor& connection = connections_.emplace_back(socket(AF_INET, SOCK_STREAM, 0));
    const sockaddr_in to{AF_INET, htons(static_cast<in_port_t>(port)), {htonl(INADDR_LOOPBACK)}};
    REQUIRE(connect(connection.number(), reinterpret_cast<const sockaddr*>(&to), sizeof to) == 0);
    REQUIRE(connection.write(bytes));
    return connection;
  }

  /// Up to `until`, or to the end of the connection.
  static std::string receive(const Descriptor& connection, const std::string& until = {}) {
    std::string bytes;
    std::array<char, 4096> part{};
    while (until.empty() || bytes.find(until) == std::string::npos) {
      const ssize_t count = recv(connection.number(), part.data(), part.size(), 0);
      if (count <= 0) break;
      bytes.append(part.data(), static_cast<std::size_t>(count));
    }
    return bytes;
  }

  std::string request(const std::string& method, const std::string& path,
                      const std::string& headers = "Host: 127.0.0.1\r\n") const {
    return method + " " + (path.starts_with('/') ? "" : root) + path + " HTTP/1.1\r\n" + headers +
           "\r\n";
  }
  template <class... Parts>
  int status(const Parts&... parts) {
    return std::stoi(receive(open(request(parts...))).substr(9));
  }

  test::Sandbox box;
  Studio studio;
  int port;
  std::string root;

 private:
  std::list<Descriptor> connections_;
};

const std::string kSetRing = "api/set?pack=mine&cue=press&path=cues.press.ring&number=2";

TEST_CASE("nothing is served without this run's token") {
  Served served;
  CHECK(served.status("GET", "") == 200);
  const std::string other = Served().root;
  CHECK(other != served.root);
  for (const std::string& prefix : {std::string("/"), other, served.root.substr(0, 32) + "/"}) {
    CHECK(served.status("GET", prefix) == 403);
    CHECK(served.status("GET", prefix + "main.js") == 403);
    CHECK(served.status("POST", prefix + kSetRing) == 403);
  }
  CHECK(served.studio.unsaved().empty());
}

TEST_CASE("a foreign Host or Origin is refused, even with the token") {
  Served served;
  for (const std::string headers :
       {"", "Host: evil.test\r\n", "Host: 127.0.0.1.evil.test\r\n",
        "Host: localhost:1@evil.test\r\n", "Host: localhost:81\r\nOrigin: http://localhost:82\r\n",
        "Host: localhost\r\nOrigin: http://evil.test\r\n", "Host: localhost\r\nOrigin: null\r\n"}) {
    CAPTURE(headers);
    CHECK(served.status("GET", "", headers) == 403);
    CHECK(served.status("POST", kSetRing, headers) == 403);
  }
  CHECK(served.studio.unsaved().empty());
  const std::string tunnelled = "Host: localhost:81\r\nOrigin: http://localhost:81\r\n";
  CHECK(served.status("POST", kSetRing, tunnelled) == 200);
  CHECK(served.studio.unsaved().size() == 1);
}

TEST_CASE("a body is refused, and is not run as a request") {
  Served served;
  const std::string hidden = served.request("POST", kSetRing);
  for (const std::string& header : {"Content-Length: " + std::to_string(hidden.size()),
                                    std::string("Transfer-Encoding: chunked")}) {
    const std::string outer =
        served.request("POST", kSetRing, "Host: localhost\r\n" + header + "\r\n");
    const Descriptor& connection = served.open(outer);
    CHECK(Served::receive(connection, "have a body").starts_with("HTTP/1.1 400"));
    connection.write(hidden);
    CHECK(Served::receive(connection).empty());
  }
  CHECK(served.status("GET", kSetRing) == 404);
  CHECK(served.status("GET", "main.js", "Host: localhost\r\nRange: bytes=99999-999999\r\n") >= 400);
  CHECK(served.studio.unsaved().empty());
}

TEST_CASE("only the packs that it was started on are reached") {
  Served served;
  CHECK(served.status("GET", "api/cues?pack=soft") == 200);
  for (const std::string& pack : {std::string("other"), std::string("./mine.yaml"),
                                  (served.box.path() / "packs/other.yaml").string()}) {
    CHECK(served.status("GET", "api/cues?pack=" + pack) == 409);
    CHECK(served.status("POST", "api/audition?cue=press&pack=" + pack) == 409);
    CHECK(served.status("POST", "api/save?pack=" + pack) == 409);
  }
  CHECK(served.status("GET", "../mine.yaml") == 404);
  CHECK(served.status("GET", "api/sound?pack=mine&cue=press&width=nan") == 409);
  CHECK(served.status("GET", "api/spectrogram?pack=mine&cue=press&width=9e9&height=-1&seconds=0") ==
        200);
}

TEST_CASE("open streams do not shut out other requests") {
  Served served;
  const Descriptor& first = served.open(served.request("GET", "api/events"));
  CHECK(Served::receive(first, "event: state").find("text/event-stream\r\n") != std::string::npos);
  for (int count = 0; count < 30; ++count) {
    for (const char* path : {"api/events", "api/audio"}) {
      CHECK(Served::receive(served.open(served.request("GET", path)), "\r\n")
                .starts_with("HTTP/1.1 200"));
    }
  }
  CHECK(Served::receive(first).ends_with("event: replaced\ndata: null\n\n"));
  CHECK(served.status("GET", "") == 200);
}

TEST_CASE("the audio stream has a body before anything is played") {
  Served served;
  const std::string frame(2 * sizeof(float), 0);
  CHECK(Served::receive(served.open(served.request("GET", "api/audio")), frame)
            .ends_with("\r\n\r\n" + frame));
}

TEST_CASE("a move is refused if the lists have changed since its row was drawn") {
  Served served;
  const std::string move = "api/set?pack=mine&cue=press&path=cues.press.notes[0].gain&number=-2";
  CHECK(served.status("POST", move + "&numbering=0") == 200);
  served.box.write("mine.yaml", kServedPack + "cues: {press: {notes: [{pitch: C3}]}}\n");
  const std::string cues = "api/controls?pack=mine&cue=press";
  CHECK(served.status("POST", "api/revert?pack=mine") == 200);
  while (Served::receive(served.open(served.request("GET", cues))).find("C3") ==
         std::string::npos) {
    served.studio.tick();
  }
  CHECK(served.status("POST", move + "&numbering=0") == 409);
  CHECK(served.studio.unsaved().empty());
}

TEST_CASE("a second studio cannot share the port") {
  Served served;
  Options same = served.options();
  same.port = served.port;
  CHECK_THROWS_AS(Studio(same), Error);
}

}  // namespace
}  // namespace uisfx::studio
