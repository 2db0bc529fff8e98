#include "targets.hpp"

#include <fmt/format.h>

namespace uisfx::exporting {
namespace {

/// Swift's keywords, and the members that the enum has anyway.
constexpr std::string_view kReservedInSwift =
    " as associatedtype await break case catch class continue default defer deinit do else enum"
    " extension fallthrough false fileprivate for func guard if import in init inout internal is"
    " let nil operator precedencegroup private protocol public repeat rethrows return self static"
    " struct subscript super switch throw throws true try typealias var where while"
    " allCases fileNames hashValue isLoop rawValue url ";

std::string swiftCase(std::string_view cue) {
  std::string name = pascalCase(cue);
  const bool startsWithLetter = !name.empty() && name.front() >= 'A';
  if (startsWithLetter) name.front() += 'a' - 'A';
  const bool reserved = kReservedInSwift.find(" " + name + " ") != std::string_view::npos;
  return startsWithLetter && !reserved ? name : "cue" + pascalCase(cue);
}

std::string swiftSource(const PackContent& pack) {
  std::string cases;
  std::string fileNames;
  std::string loops;
  for (const CueContent& cue : pack.cues) {
    const std::string name = swiftCase(cue.name);
    cases +=
        fmt::format("{}    case {} = \"{}\"\n", commentLine("    ", cue.about), name, cue.name);
    fileNames += fmt::format("        case .{}: return [{}]\n", name, quotedFlatNames(pack, cue));
    if (cue.loop) loops += fmt::format("{}.{}", loops.empty() ? "" : ", ", name);
  }
  return fmt::format(
      R"(// {notice}
import Foundation

{about}public enum {type}: String, CaseIterable {{
{cases}
    public var isLoop: Bool {{
        let loops: [{type}] = [{loops}]
        return loops.contains(self)
    }}

    /// One name a take, without the extension.
    public var fileNames: [String] {{
        switch self {{
{fileNames}        }}
    }}

    /// Takes count from 1. Nil if there is no such take, or the bundle lacks its file.
    public func url(take: Int = 1, in bundle: Bundle = .main) -> URL? {{
        guard take >= 1, take <= fileNames.count else {{ return nil }}
        return bundle.url(forResource: fileNames[take - 1], withExtension: "{extension}")
    }}
}}
)",
      fmt::arg("notice", kGeneratedNotice), fmt::arg("about", commentLine("", pack.about)),
      fmt::arg("type", typeName(pack.name)), fmt::arg("cases", cases), fmt::arg("loops", loops),
      fmt::arg("fileNames", fileNames), fmt::arg("extension", nameOf(pack.formats.front())));
}

std::string swiftPath(std::string_view pack) {
  return fmt::format("{}/{}.swift", pack, typeName(pack));
}

std::optional<std::string> cueInSwift(std::string_view line, std::string_view /*pack*/) {
  return firstQuoted(line, "    case ");
}

}  // namespace

Target iosTarget() {
  return {.name = "ios",
          .formats = {codec::Format::Caf},
          .flat = true,
          .soundsUnder = Seconds{30},
          .indexPath = swiftPath,
          .listedOn = cueInSwift,
          .soundPath =
              [](const SoundName& sound, codec::Format format) {
                return fmt::format("{}/{}.{}", sound.pack, flatName(sound), nameOf(format));
              },
          .checkNames =
              [](std::span<const PackContent> packs) { checkFlatNames("ios", packs, swiftCase); },
          .packFiles = [](const PackContent& pack) -> std::vector<PlannedFile> {
            return {wholeFile(swiftPath(pack.name), [&pack] { return swiftSource(pack); })};
          }};
}

}  // namespace uisfx::exporting
