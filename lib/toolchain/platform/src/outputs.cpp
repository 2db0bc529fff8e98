#include <uisfx/platform/files.hpp>
#include <uisfx/platform/outputs.hpp>

#include <algorithm>
#include <utility>

namespace uisfx {

bool mayReplace(const std::filesystem::path& path, const OutputKind& kind) {
  if (isStream(path)) return true;
  std::error_code problem;
  const std::filesystem::file_status status = std::filesystem::status(path, problem);
  if (problem == std::errc::no_such_file_or_directory) {
    // Writing creates folders, after which `new/../file` leads to a file that exists.
    const std::filesystem::path place = std::filesystem::weakly_canonical(path, problem);
    return !std::filesystem::exists(place, problem) || mayReplace(place, kind);
  }
  if (problem) throw fileError("write", path, problem.value());
  if (!std::filesystem::is_regular_file(status)) return false;
  const std::string start = readStart(path, kind.startBytes);
  return start.empty() || kind.recognises(start);
}

void requireReplaceable(const std::filesystem::path& path, const OutputKind& kind) {
  requireWritable(path);
  if (mayReplace(path, kind)) return;
  throw Error("this would overwrite " + path.string() + ", which is not " + kind.name +
              "; move that file, or write somewhere else");
}

void Outputs::claim(const std::string& flag, const std::filesystem::path& path, OutputKind kind) {
  add({flag, path, std::move(kind)});
}

void Outputs::claimEnd(const std::string& flag, const std::filesystem::path& path) {
  add({flag, path, {"a file", [](std::string_view) { return true; }, 1}, true});
}

void Outputs::add(Claim claim) {
  if (claim.path.empty()) throw Error(claim.flag + " needs a value");
  for (const Claim& other : claims_) {
    if (isStream(claim.path) || !sameFile(other.path, claim.path)) continue;
    throw Error(claim.flag + " would overwrite " + other.path.string() + ", which " + other.flag +
                " writes; give each a file of its own");
  }
  requireReplaceable(claim.path, claim.kind);
  claims_.push_back(std::move(claim));
}

void Outputs::spare(const std::filesystem::path& input) const {
  for (const Claim& claim : claims_) {
    if (isStream(claim.path) || !sameFile(claim.path, input)) continue;
    throw Error(claim.flag + " would overwrite " + input.string() +
                ", which this command reads; write somewhere else");
  }
}

bool Outputs::write(const std::filesystem::path& path, std::string_view bytes) const {
  const auto claim = std::ranges::find(claims_, path, &Claim::path);
  if (claim == claims_.end()) throw Error(path.string() + " was not claimed as an output");
  requireReplaceable(path, claim->kind);
  if (!claim->appends) return writeFile(path, bytes);
  std::error_code noFile;
  const bool follows = std::filesystem::file_size(path, noFile) > 0 && !noFile;
  appendToFile(path, (follows ? "\n" : "") + std::string(bytes));
  return true;
}

}  // namespace uisfx
