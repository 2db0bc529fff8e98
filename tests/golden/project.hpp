#pragma once

#include "support/catch.hpp"
#include "support/shell.hpp"

#include <string>

namespace uisfx::test {

/// A git repository with one pack of three cues, and its golden file.
class Project : public Sandbox {
 public:
  Project() {
    write("packs/acme.yaml", R"(pack: acme
catalog: none
instruments:
  default: {layers: [{osc: {wave: sine}, envelope: {attack: 5ms, release: 20ms}}]}
cues:
  beep: {notes: [{at: 0ms, pitch: 440Hz, length: 100ms}]}
  boop: {level: light, notes: [{at: 0ms, pitch: 660Hz, length: 200ms}]}
  tap: {takes: 2, notes: [{at: 0ms, pitch: 990Hz, length: 30ms}]}
)");
    succeed("git init -q -b main && git config user.name test && git config user.email test@test");
    succeed("uisfx-golden update");
    commit();
  }

  std::string succeed(const std::string& script) const {
    const Finished finished = run("set -e -o pipefail\n" + script);
    INFO(script << "\n" << finished.out << finished.err);
    REQUIRE(finished.status == 0);
    return finished.out;
  }

  void commit() const { succeed("git add -A && git commit -qm change"); }

  void edit(const std::string& from, const std::string& to,
            const std::string& file = "packs/acme.yaml") const {
    std::string text = read(file);
    write(file, text.replace(text.find(from), from.size(), to));
  }
};

}  // namespace uisfx::test
