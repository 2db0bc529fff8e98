#include "source_files.hpp"

#include <uisfx/document/text.hpp>
#include <uisfx/platform/files.hpp>

#include <algorithm>
#include <array>
#include <deque>
#include <set>
#include <utility>

namespace uisfx::importing {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostEntries = 100'000;

/// With some that cannot be read, so that such a sound is reported and not passed over.
bool hasAudioExtension(const fs::path& file) {
  constexpr std::array kExtensions{".aac", ".aif",  ".aifc", ".aiff", ".ape",  ".au",
                                   ".bwf", ".caf",  ".flac", ".m4a",  ".m4r",  ".mp2",
                                   ".mp3", ".oga",  ".ogg",  ".opus", ".rf64", ".w64",
                                   ".wav", ".wave", ".weba", ".wma",  ".wv"};
  return std::ranges::count(kExtensions, document::lowerCase(file.extension().string())) > 0;
}

class SourceFinder {
 public:
  void addSource(const fs::path& source) {
    std::error_code problem;
    const fs::file_status status = fs::status(source, problem);
    if (problem) throw fileError("read", source, problem.value());
    if (!fs::is_directory(status)) {
      if (!fs::is_regular_file(status)) throw Error(source.string() + " is not a file or a folder");
      // A shell's `*.wav` can bring along the attributes that macOS keeps beside each file.
      if (!source.filename().string().starts_with("._")) addFile(source, true);
      return;
    }
    // Links come last, so that a folder with two names goes by its own.
    for (search(source); !links_.empty(); links_.pop_front()) search(links_.front());
  }

  std::vector<SourceFile> take() && { return std::move(files_); }

 private:
  void addFile(const fs::path& file, bool meantAsSound) {
    // A link to another of the files stays, because it gives that sound a second name.
    if (seen_.insert(fs::canonical(fs::absolute(file).parent_path()) / file.filename()).second) {
      files_.push_back({file, meantAsSound});
    }
  }

  void search(const fs::path& folder) {
    if (!seen_.insert(fs::canonical(folder)).second) return;
    std::error_code problem;
    const std::set<fs::directory_entry> entries(fs::directory_iterator(folder, problem), {});
    if (problem) throw fileError("read", folder, problem.value());
    if ((entries_ += entries.size()) > kMostEntries) {
      throw Error("there are more than the limit of " + document::withCommas(kMostEntries) +
                  " files to look through; name the folders that hold the sounds");
    }
    for (const fs::directory_entry& entry : entries) {
      const std::string name = entry.path().filename().string();
      if (name.starts_with('.') || name == "__MACOSX" || name == "node_modules") continue;
      if (entry.is_directory(problem)) {
        if (entry.is_symlink(problem)) {
          links_.push_back(entry);
        } else {
          search(entry);
        }
      } else if (!entry.is_other(problem)) {
        addFile(entry, hasAudioExtension(entry));
      }
    }
  }

  std::vector<SourceFile> files_;
  std::set<fs::path> seen_;
  std::deque<fs::path> links_;
  std::size_t entries_ = 0;
};

}  // namespace

std::vector<SourceFile> findSourceFiles(std::span<const fs::path> sources) {
  SourceFinder finder;
  for (const fs::path& source : sources) finder.addSource(source);
  return std::move(finder).take();
}

}  // namespace uisfx::importing
