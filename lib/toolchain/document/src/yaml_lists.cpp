#include <uisfx/document/yaml_edit.hpp>
#include <uisfx/document/yaml_lists.hpp>

#include "yaml_layout.hpp"

#include <algorithm>

namespace uisfx::document {
namespace {

/// The parser judges a place, which saves a second reader of quotes, comments and anchors.
bool endsList(const Node& root, std::string_view path, const std::string& edited, std::size_t at) {
  Diagnostics problems;
  const auto parsed = Document::parse(root.source->path(), edited, problems);
  const Node* list = problems.failed() ? nullptr : nodeAt(parsed.root(), path);
  return list != nullptr && list->items.size() == nodeAt(root, path)->items.size() + 1 &&
         list->items.back()->begin >= at;
}

/// A new line that starts as the list's other items do.
std::string dashedLine(const Node& list) {
  const std::string& text = list.source->text();
  const std::string newline(newlineOf(*list.source));
  std::size_t line = text.rfind('\n', list.begin) + 1;
  const auto content = [&] { return text.find_first_not_of(' ', line); };
  if (list.items.empty()) return newline + std::string(content() - line + 2, ' ') + "- ";
  while (text[content()] != '-' && text.find('\n', line) != std::string::npos) {
    line = text.find('\n', line) + 1;
  }
  return newline + std::string(content() - line, ' ') + "- ";
}

}  // namespace

std::string withItem(const Node& root, std::string_view path, const std::string& item) {
  const Node* list = nodeAt(root, path);
  if (list == nullptr) {
    if (root.flow || stepsOf(path).size() > 1) {
      return withScalar(root, path, "[" + item + "]");
    }
    const auto opened = parseYaml(root.source->path(), withScalar(root, path, ""));
    return withItem(opened.root(), path, item);
  }
  const std::string& text = root.source->text();
  const std::size_t start = list->items.empty() ? 0 : list->items.back()->begin;
  for (std::size_t stop = std::max<std::size_t>(list->begin, start); stop < text.size();) {
    stop = std::min(text.find_first_of(list->flow ? "]" : "\r\n", stop + 1), text.size());
    const std::size_t at = text.find_last_not_of(list->flow ? " \t\r\n" : " \t", stop - 1) + 1;
    std::string edited = text;
    if (list->flow) {
      const bool separated = text[at - 1] == '[' || text[at - 1] == ',';
      edited.insert(at, (separated ? "" : ", ") + item);
      if (endsList(root, path, edited, at)) return edited;
      // A comment may stand between the last item and the bracket.
      edited = std::string(text).insert(stop, ", " + item);
    } else {
      edited.replace(at, stop - at, dashedLine(*list) + item);
    }
    if (endsList(root, path, edited, at)) return edited;
  }
  throw Error("an item cannot be added to the list at " + list->where().describe());
}

}  // namespace uisfx::document
