#pragma once

#include <uisfx/document/table.hpp>

#include <memory>
#include <optional>
#include <string_view>

#include "vocabulary.hpp"

// An instrument that is `like` another is folded into one plain definition before it is read. Its
// scalars are the files' own nodes, so each still knows its file and line.
namespace uisfx::recipe {

/// The place in a list that a key of digits stands for. Too many digits give SIZE_MAX.
std::optional<std::size_t> itemNumberOf(std::string_view key);

/// How changes to a value of this shape are written: nothing is required, and a list may be a map
/// from its items' numbers. It only describes, since changes are read once they are folded in.
ShapePtr changesTo(const ShapePtr& shape);

/// `own` folded over `model`, which must be a valid instrument and outlive the result. Null if it
/// reported an error. The result's values have yet to be checked.
std::shared_ptr<const Node> foldInstrument(const Node& model, const Node& own,
                                           Diagnostics& diagnostics);

}  // namespace uisfx::recipe
