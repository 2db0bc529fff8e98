#pragma once

#include <uisfx/document/table.hpp>

#include <memory>
#include <span>
#include <string>
#include <utility>

// What the readers of all kinds of value share.
namespace uisfx::document {

/// Reports that `node` is not what `shape` describes, unless it is Broken. Returns false.
bool mismatch(Diagnostics& diagnostics, const Node& node, const Shape& shape);

/// The likely cause of an unknown word: a typographic slip, a near name, or else what is allowed.
std::string suggest(std::string_view word, std::span<const std::string> known);

/// Gives a shape `bool read(const Shape&, Diagnostics&, const Node&, void* target)`.
template <class Read>
ShapePtr withReader(Shape shape, Read read) {
  auto made = std::make_shared<Shape>(std::move(shape));
  // Adapted copies keep the original alive, so `self` outlives every copy of this function.
  made->read = [self = made.get(), read](Diagnostics& diagnostics, const Node& node, void* target) {
    return read(*self, diagnostics, node, target);
  };
  return made;
}

/// A T with two spellings. Its default is shown in the first.
template <class T>
Type<T> either(const Type<T>& first, const Type<T>& second,
               bool (*isSecondForm)(const Node&) = nullptr) {
  return {withReader({.kind = Shape::Kind::Either,
                      .parts = {first.shape, second.shape},
                      .show = first.shape->show,
                      .isSecondForm = isSecondForm},
                     [](const Shape& self, Diagnostics& diagnostics, const Node& node, void* to) {
                       return self.formOf(node).read(diagnostics, node, to);
                     })};
}

}  // namespace uisfx::document
