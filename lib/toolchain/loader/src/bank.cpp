#include <uisfx/core/error.hpp>
#include <uisfx/export/bank_file.hpp>
#include <uisfx/loader/source.hpp>

#include <map>
#include <memory>
#include <utility>

namespace uisfx::loader {

Source sourceOf(bank::Bank bank) {
  Source source{bank.info};
  std::map<std::string, std::size_t> places;
  for (const engine::CueInfo& cue : bank.info.cues) places.emplace(cue.name, places.size());
  source.load = [shared = Shared(std::move(bank)), placeOf = Shared(std::move(places))](
                    const std::string& cue, int sampleRate) {
    std::vector<Audio> takes = synthesizeCue(*shared, placeOf->at(cue), sampleRate);
    if (takes.empty()) throw Error("cannot synthesize at " + std::to_string(sampleRate) + " Hz");
    return takes;
  };
  return source;
}

Source openBank(const std::filesystem::path& file) {
  return sourceOf(exporting::readBankFile(file));
}

}  // namespace uisfx::loader
