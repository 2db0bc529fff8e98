#include <string>
#include <utility>

#include "handles.hpp"
#include "structs.hpp"

using namespace uisfx;

uisfx_result uisfx_bank_open(const void* bytes, size_t size, uisfx_bank** bank) {
  if (bank == nullptr) return c::failForNull("bank");
  *bank = nullptr;
  if (bytes == nullptr && size > 0) return c::failForNull("bytes");
  return c::guarded([&] {
    Result<bank::Bank> read = bank::readBank({static_cast<const std::uint8_t*>(bytes), size});
    if (!read) return c::fail(UISFX_ERROR_INVALID_BANK, {read.failure().message});
    *bank = new uisfx_bank{std::make_shared<const bank::Bank>(std::move(*read))};
    return UISFX_OK;
  });
}

void uisfx_bank_close(uisfx_bank* bank) { delete bank; }

const char* uisfx_bank_name(const uisfx_bank* bank) {
  return bank == nullptr ? "" : bank->content->info.name.c_str();
}

int32_t uisfx_bank_cue_count(const uisfx_bank* bank) {
  return bank == nullptr ? 0 : static_cast<int32_t>(bank->content->info.cues.size());
}

uisfx_result uisfx_bank_cue(const uisfx_bank* bank, int32_t index, uisfx_cue_info* info,
                            size_t size) {
  if (bank == nullptr) return c::failForNull("bank");
  if (const uisfx_result result = c::checkRoom(info, size, "info")) return result;
  if (index < 0 || index >= uisfx_bank_cue_count(bank)) {
    return c::fail(UISFX_ERROR_INVALID_ARGUMENT,
                   {"`index` must be from 0, and below uisfx_bank_cue_count()"});
  }
  const auto at = static_cast<std::size_t>(index);
  const engine::CueInfo& cue = bank->content->info.cues[at];
  c::writeStruct(uisfx_cue_info{.name = cue.name.c_str(),
                                .category = cue.category.c_str(),
                                .loop = cue.loop,
                                .positioned = cue.rules.distance.has_value(),
                                .takes = static_cast<int32_t>(bank->content->takes[at].size()),
                                .priority = cue.rules.priority},
                 info, size);
  return UISFX_OK;
}

uisfx_result uisfx_add_bank(uisfx_engine* engine, const uisfx_bank* bank) {
  return c::call(engine, {{bank, "bank"}}, [&] {
    c::StoredPack pack{bank->content->info};
    for (std::size_t cue = 0; cue < pack.info.cues.size(); ++cue) {
      const auto synthesize = [content = bank->content, cue](int sampleRate) {
        return std::make_shared<const std::vector<Audio>>(
            bank::synthesizeCue(*content, cue, sampleRate));
      };
      pack.sounds[pack.info.cues[cue].name] =
          std::make_shared<c::CueSound>(synthesize, uisfx_sample_rate(engine));
    }
    return engine->packs.put(std::move(pack));
  });
}
