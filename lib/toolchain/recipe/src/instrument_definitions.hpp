#pragma once

#include <uisfx/document/table.hpp>
#include <uisfx/synth/instrument.hpp>

#include <map>
#include <memory>
#include <string_view>
#include <vector>

#include "vocabulary.hpp"

namespace uisfx::recipe {

/// What the nearest file says of one name.
struct InstrumentDefinition {
  const Node* key = nullptr;
  const Node* node = nullptr;    ///< With what it is `like` folded in. Null if either has an error.
  synth::Instrument instrument;  ///< Its samples have no audio yet.
};

struct InstrumentDefinitions {
  std::map<std::string_view, InstrumentDefinition> byName;
  std::vector<std::shared_ptr<const Node>> folded;
  std::size_t foldedWeight = 0;
};

/// Follows `like` as each file is read. A file sees its own instruments and then the earlier
/// files', so no later file changes what one of them is like.
Type<InstrumentDefinitions> instrumentsType();

}  // namespace uisfx::recipe
