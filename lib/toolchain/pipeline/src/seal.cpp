#include "seal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <vector>

namespace uisfx::pipeline {
namespace {

constexpr std::string_view kSealKey = R"("seal":)";
constexpr std::size_t kSealDigits = 8;
constexpr std::string_view kChecksumComment = R"(// ")";

std::string withoutLayout(std::string_view text) {
  static constexpr auto kCounts = [] {
    std::array<bool, 256> counts{};
    counts.fill(true);
    for (const unsigned char layout : std::string_view(" \t\r\n,;'\"|")) counts[layout] = false;
    return counts;
  }();
  std::string kept(text.size(), '\0');
  std::size_t size = 0;
  for (const char letter : text) {
    kept[size] = letter;
    size += kCounts[static_cast<unsigned char>(letter)];
  }
  kept.resize(size);
  return kept;
}

bool isHex(std::string_view text, std::size_t digits) {
  return text.size() == digits &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string sealComment(const std::filesystem::path& path, std::string_view seal) {
  return path.extension() == ".xml" ? fmt::format("<!-- {} -->", seal)
                                    : fmt::format("/* {} */", seal);
}

/// Checks the seals of a text that comes line by line.
class SealChecker {
 public:
  void add(std::string_view text) {
    sealer_.add(text);
    open_ = open_ || withoutLayout(text).find_first_not_of("]}") != std::string::npos;
  }

  void check(std::string_view seal) {
    broken_ |= !sameButForLayout(sealer_.finish(), seal);
    found_ = true;
    open_ = false;
  }

  void addJson(std::string_view line) {
    for (std::size_t at = 0; (at = line.find(kSealKey, at)) != std::string_view::npos;) {
      const std::size_t quote = line.find_first_not_of(' ', at + kSealKey.size());
      if (quote == std::string_view::npos || line[quote] != '"') {
        ++at;  // A category or cue of that name.
        continue;
      }
      const std::size_t end = std::min(quote + kSealDigits + 2, line.size());
      add(line.substr(0, at));
      check(line.substr(at, end - at));
      line.remove_prefix(end);
      at = 0;
    }
    add(line);
  }

  void addSource(std::string_view line) {
    const std::size_t at = line.find(kSealKey);
    if (at != std::string_view::npos && (line.starts_with("/* ") || line.starts_with("<!-- "))) {
      check(line.substr(at, kSealKey.size() + kSealDigits + 3));
    } else if (!line.starts_with(kChecksumComment)) {
      add(line);
    }
  }

  Seal verdict() const {
    if (!found_) return Seal::Missing;
    return broken_ || open_ ? Seal::Broken : Seal::Intact;
  }

 private:
  Sealer sealer_;
  bool found_ = false;
  bool broken_ = false;
  bool open_ = false;  ///< Text has come since the last seal.
};

}  // namespace

std::string checksumOf(std::string_view bytes) {
  return codec::sha256(bytes).substr(0, kChecksumDigits);
}

std::string checksumOfFile(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  codec::Sha256 hash;
  std::array<char, 1 << 16> piece;
  while (file.read(piece.data(), piece.size()).gcount() > 0) {
    hash.add({piece.data(), static_cast<std::size_t>(file.gcount())});
  }
  return file.eof() ? hash.finish().substr(0, kChecksumDigits) : "";
}

void Sealer::add(std::string_view text) { hash_.add(withoutLayout(text)); }

std::string Sealer::finish() {
  return fmt::format(R"({} "{}")", kSealKey, hash_.finish().substr(0, kSealDigits));
}

std::string sealedManifest(std::string_view manifest) {
  Sealer sealer;
  std::string sealed;
  std::size_t done = 0;
  const auto sealAt = [&](std::size_t at, std::string_view before, std::string_view after) {
    const std::string_view text = manifest.substr(done, at - done);
    sealer.add(text);
    sealed.append(text).append(before).append(sealer.finish()).append(after);
    done = at;
  };
  sealAt(manifest.find("\n  \"sounds\":"), "\n  ", ",");
  for (std::size_t line = 0; (line = manifest.find("\n    {", done)) != std::string_view::npos;) {
    sealAt(manifest.rfind('}', manifest.find('\n', line + 1)), ", ", "");
  }
  return sealed.append(manifest.substr(done));
}

std::string sealedJson(std::string_view object, const Checksums& checksums) {
  std::vector<std::string> members;
  for (const auto& [path, checksum] : checksums) {
    members.push_back(fmt::format("\n    \"{}\": \"{}\"", path, checksum));
  }
  const std::string text =
      fmt::format("{},\n  \"checksums\": {{{}\n  }},\n  ", object.substr(0, object.rfind("\n}")),
                  fmt::join(members, ","));
  Sealer sealer;
  sealer.add(text);
  return text + sealer.finish() + "\n}\n";
}

std::string sealComments(const std::filesystem::path& path, Sealer& sealer,
                         const Checksums& checksums) {
  std::string text = "\n" + sealComment(path, sealer.finish()) + "\n";
  // After the seal, so that git can merge changes to different sounds.
  for (const auto& [file, checksum] : checksums) {
    text += fmt::format("{}{}\": \"{}\"\n", kChecksumComment, file, checksum);
  }
  return text;
}

void readChecksum(std::string_view line, Checksums& checksums) {
  constexpr std::string_view kBetween = R"(": ")";
  const std::size_t end = line.find(kBetween);
  const std::size_t start = line.find('"') + 1;
  if (end == std::string_view::npos || end < start) return;
  const std::string_view checksum = line.substr(end + kBetween.size(), kChecksumDigits);
  if (isHex(checksum, kChecksumDigits))
    checksums.emplace(line.substr(start, end - start), checksum);
}

Seal sealOf(const std::filesystem::path& path) {
  const bool json = path.filename().string().find(".json") != std::string::npos;
  std::ifstream file(path, std::ios::binary);
  SealChecker checker;
  bool conflicted = false;
  for (std::string line; std::getline(file, line);) {
    conflicted |= line.starts_with("<<<<<<< ");
    if (json) {
      checker.addJson(line);
    } else {
      checker.addSource(line);
    }
  }
  return conflicted && checker.verdict() != Seal::Missing ? Seal::Conflicted : checker.verdict();
}

bool sameButForLayout(std::string_view one, std::string_view other) {
  return withoutLayout(one) == withoutLayout(other);
}

}  // namespace uisfx::pipeline
