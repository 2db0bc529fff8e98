#include "recordings.hpp"

#include <uisfx/codec/decode.hpp>
#include <uisfx/document/units.hpp>
#include <uisfx/platform/file_watch.hpp>
#include <uisfx/synth/limits.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include "recipe_files.hpp"

namespace uisfx::recipe {
namespace {

using AudioPtr = std::shared_ptr<const Audio>;

/// The first frame and the one past the last.
using FrameRange = std::pair<std::size_t, std::size_t>;
constexpr FrameRange kAllFrames{0, SIZE_MAX};

/// Finds decoded audio for as long as something else keeps it alive.
class LiveAudio {
 public:
  template <class Decode>
  AudioPtr get(const std::filesystem::path& path, const std::optional<FileStamp>& version,
               FrameRange range, const Decode& decode) {
    // Held while decoding, so that packs compiled side by side do not each make a copy.
    const std::scoped_lock lock(mutex_);
    if (entries_.size() >= sweepAt_) {
      std::erase_if(entries_, [](const auto& entry) { return entry.second.audio.expired(); });
      sweepAt_ = 2 * entries_.size() + 1;
    }
    Entry& entry = entries_[{path.string(), range}];
    AudioPtr audio = entry.audio.lock();
    if (audio == nullptr || !version || entry.version != version) {
      Audio decoded = decode();
      if (audio == nullptr || *audio != decoded)
        audio = std::make_shared<Audio>(std::move(decoded));
    }
    entry = {version, audio};
    return audio;
  }

 private:
  struct Entry {
    std::optional<FileStamp> version;
    std::weak_ptr<const Audio> audio;
  };

  std::mutex mutex_;
  std::map<std::pair<std::string, FrameRange>, Entry> entries_;
  std::size_t sweepAt_ = 0;
};

FrameRange rangeOf(const synth::Sample& sample, int rate, std::size_t frames) {
  const std::size_t end = sample.end ? std::min(toFrames(*sample.end, rate), frames) : frames;
  return {std::min(toFrames(sample.start.value_or(Seconds{}), rate), end), end};
}

std::string problemWith(const synth::Sample& sample, Seconds length) {
  const Seconds start = sample.start.value_or(Seconds{});
  if (start >= length) {
    return "`start` is past the end of this recording, which lasts " +
           formatQuantity(length.value, Unit::Time);
  }
  return sample.end && *sample.end <= start ? "`end` must come after `start`" : "";
}

/// The ranges to decode one by one; none if the whole recording is short, or less than they are.
std::map<FrameRange, AudioPtr> cutsOf(std::span<synth::Sample* const> samples, int rate,
                                      std::size_t frames) {
  constexpr Seconds kShortRecording{10};
  std::map<FrameRange, AudioPtr> cuts;
  std::size_t total = 0;
  for (const synth::Sample* sample : samples) {
    const FrameRange range = rangeOf(*sample, rate, frames);
    if (cuts.try_emplace(range).second) total += range.second - range.first;
  }
  if (total >= frames || frames < toFrames(kShortRecording, rate)) cuts.clear();
  return cuts;
}

}  // namespace

std::vector<std::string> loadRecording(const std::filesystem::path& path,
                                       std::span<synth::Sample* const> samples) {
  static LiveAudio live;
  requireFile(path);
  const std::filesystem::path identity = identityOf(path);
  const std::optional<FileStamp> version = settledStampOf(path);
  codec::RecordingFile file(path, synth::kLongestRecording);
  const int rate = file.sampleRate();
  std::size_t frames = file.frames().value_or(0);

  std::map<FrameRange, AudioPtr> cuts = cutsOf(samples, rate, frames);
  for (auto& cut : cuts) {
    const FrameRange range = cut.first;
    cut.second = live.get(identity, version, range,
                          [&] { return file.read(range.first, range.second - range.first); });
  }
  AudioPtr whole;
  if (cuts.empty()) {
    whole = live.get(identity, version, kAllFrames, [&] { return file.readAll(); });
    frames = whole->frames();
  }

  std::vector<std::string> problems;
  for (synth::Sample* sample : samples) {
    problems.push_back(problemWith(*sample, {static_cast<double>(frames) / rate}));
    sample->audio = whole != nullptr ? whole : cuts.at(rangeOf(*sample, rate, frames));
    if (whole != nullptr) continue;
    if (sample->start) sample->start = Seconds{};
    sample->end.reset();
  }
  return problems;
}

}  // namespace uisfx::recipe
