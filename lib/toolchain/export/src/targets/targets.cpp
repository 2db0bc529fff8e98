#include "targets.hpp"

#include <uisfx/core/error.hpp>
#include <uisfx/export/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace uisfx::exporting {
namespace {

char toCapital(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::string namesOf(std::span<const codec::Format> formats) {
  std::string names;
  for (const codec::Format format : formats) names += (names.empty() ? "" : ", ") + nameOf(format);
  return names;
}

}  // namespace

std::span<const Target> targets() {
  static const std::array all{filesTarget(), webTarget(),  androidTarget(), iosTarget(),
                              cTarget(),     bankTarget(), jsTarget()};
  return all;
}

std::vector<codec::Format> chooseFormats(const Target& target, std::span<const codec::Format> asked,
                                         int sampleRate) {
  std::vector<codec::Format> chosen;
  for (const codec::Format format : asked) {
    if (std::count(target.formats.begin(), target.formats.end(), format) == 0) {
      const auto why = target.whyNot.find(format);
      throw Error(
          fmt::format("the {} target cannot use {}{}; it takes {}", target.name, nameOf(format),
                      why == target.whyNot.end() ? "" : fmt::format(", because {}", why->second),
                      target.formats.empty() ? "no --format" : namesOf(target.formats)));
    }
    codec::rateFor(format, sampleRate);
    if (std::count(chosen.begin(), chosen.end(), format) == 0) chosen.push_back(format);
  }
  if (target.flat && chosen.size() > 1) {
    throw Error(
        fmt::format("the {} target finds sounds without their extension, so it takes one "
                    "format, not {}",
                    target.name, namesOf(chosen)));
  }
  if (chosen.empty() && !target.formats.empty()) chosen.push_back(target.formats.front());
  return chosen;
}

PlannedFile wholeFile(std::string path, std::function<std::string()> make) {
  return {std::move(path), [make = std::move(make)](const Sink& sink) { sink(make()); }};
}

std::optional<std::string> firstQuoted(std::string_view line, std::string_view start) {
  const std::size_t open = line.find('"');
  if (!line.starts_with(start) || open == std::string_view::npos) return std::nullopt;
  line.remove_prefix(open + 1);
  return std::string(line.substr(0, line.find('"')));
}

std::string snakeCase(std::string_view name) {
  std::string snake(name);
  std::replace(snake.begin(), snake.end(), '-', '_');
  return snake;
}

std::string upperSnakeCase(std::string_view name) {
  std::string upper = snakeCase(name);
  std::transform(upper.begin(), upper.end(), upper.begin(), toCapital);
  return upper;
}

std::string pascalCase(std::string_view name) {
  std::string pascal;
  char last = '_';
  for (const char letter : snakeCase(name)) {
    if (letter != '_') pascal += last == '_' ? toCapital(letter) : letter;
    last = letter;
  }
  return pascal;
}

std::string takeName(std::string_view cue, int take) {
  return take == 1 ? std::string(cue) : fmt::format("{}-{}", cue, take);
}

std::string flatName(const SoundName& sound) {
  return snakeCase(fmt::format("uisfx_{}_{}", sound.pack, takeName(sound.cue, sound.take)));
}

std::string quotedFlatNames(const PackContent& pack, const CueContent& cue) {
  std::string names;
  for (int take = 1; take <= cue.takes; ++take) {
    names += fmt::format("{}\"{}\"", take == 1 ? "" : ", ", flatName({pack.name, cue.name, take}));
  }
  return names;
}

std::string typeName(std::string_view pack) { return "Uisfx" + pascalCase(pack); }

std::string commentLine(std::string_view indent, std::string_view text) {
  return text.empty() ? "" : fmt::format("{}{}\n", indent, docComment(text));
}

std::string cueUnion(const PackContent& pack) {
  std::string cues;
  for (const CueContent& cue : pack.cues) {
    cues += fmt::format("\n{}  | \"{}\"", commentLine("  ", cue.about), cue.name);
  }
  return cues;
}

void NameClaims::claim(const std::string& name, const std::string& owner) {
  if (const auto [first, isNew] = owners_.emplace(name, owner); !isNew) {
    throw Error(fmt::format("{} and {} would both be named {} by the {} target; rename one",
                            first->second, owner, name, target_));
  }
}

void NameClaims::claim(const std::string& name, const SoundName& owner) {
  claim(name, fmt::format("{}cue '{}' of {}",
                          owner.take == 1 ? "" : fmt::format("take {} of ", owner.take), owner.cue,
                          owner.pack));
}

void checkFlatNames(std::string_view target, std::span<const PackContent> packs,
                    std::string (*constantName)(std::string_view cue)) {
  NameClaims names(target);
  for (const PackContent& pack : packs) {
    names.claim(typeName(pack.name), "pack " + pack.name);
    for (const CueContent& cue : pack.cues) {
      for (int take = 1; take <= cue.takes; ++take) {
        const SoundName sound{pack.name, cue.name, take};
        names.claim(flatName(sound), sound);
      }
      names.claim(typeName(pack.name) + "." + constantName(cue.name),
                  SoundName{pack.name, cue.name});
    }
  }
}

}  // namespace uisfx::exporting
