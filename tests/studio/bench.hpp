#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "editing/edited_pack.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace uisfx::studio {

inline const std::string kParent = R"(pack: parent
catalog: none
instruments:
  default:
    layers:
      - osc: {wave: sine}
        envelope: {decay: 0.2 s}
effects:
  - reverb: {mix: -20dB}
arrange:
  - {transpose: -1st}
cues:
  ok:
    level: light
    notes:
      - {at: 0ms, pitch: A4}
  twin: {like: ok}
  dry: {notes: [{pitch: 1.2kHz}]}
)";
inline const std::string kChild = "# Mine.\nextends: parent.yaml\n";

/// A pack that extends another, followed as the studio follows it.
class Bench {
 public:
  explicit Bench(const std::string& child = kChild, const std::string& parent = kParent)
      : pack({"mine", box.write("mine.yaml", child)}, options()) {
    box.write("parent.yaml", parent);
    look();
  }

  recipe::CompilerOptions options() const {
    return {box.path() / "packs", test::sourceDir() / "packs"};
  }
  void look() {
    pack.take(pipeline::Watcher({pack.file().path.string()}, options()).wait({}).at(0));
  }
  void saveInEditor(const std::string& text, const std::string& file = "mine.yaml") {
    box.write(file, text);
    look();
  }
  std::string saved() {
    pack.save();
    return box.read("mine.yaml");
  }
  std::vector<std::string> changedCues() const {
    pipeline::PackUpdate update;
    pipeline::compareCues(pack.saved().get(), *pack.heard(), update);
    return update.changedCues;
  }
  ControlGroup group(const std::string& cue, ControlGroup::Kind kind) const {
    const auto groups = pack.controls(cue);
    const auto found = std::ranges::find(groups, kind, &ControlGroup::kind);
    REQUIRE(found != groups.end());
    return *found;
  }

  test::Sandbox box;
  EditedPack pack;
};

using Names = std::vector<std::string>;

}  // namespace uisfx::studio
