#pragma once

#include <uisfx/document/document.hpp>

#include <yaml-cpp/anchor.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>

#include <memory_resource>
#include <string>
#include <vector>

#include "yaml_syntax.hpp"

namespace uisfx::document {

/// Makes Nodes from the parser's events, under the limits. Its handlers throw Unparsable.
class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(const TextFile& source, std::pmr::memory_resource& arena, Diagnostics& diagnostics)
      : source_(source), arena_(&arena), diagnostics_(diagnostics) {}

  /// Null until a document has ended.
  const Node* root() const { return root_; }
  std::size_t nodeCount() const { return nodeCount_; }
  SyntaxError context(std::string message, std::size_t offset) const;

  void OnDocumentStart(const YAML::Mark& mark) override;
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override;
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override;
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& parsed) override;
  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override;
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override;
  void OnMapEnd() override { close(); }

 private:
  /// A finished node, measured with its aliases expanded.
  struct Subtree {
    const Node* node = nullptr;
    std::size_t size = 1;
    std::size_t height = 0;
  };

  struct OpenNode {
    Node* node;
    YAML::anchor_t anchor;
    std::size_t firstChild;
    std::size_t countBefore;
    std::size_t height = 1;
  };

  Node* make(Node::Kind kind, const YAML::Mark& mark);
  Node* copy(const Node& node) { return arena_.new_object<Node>(node); }
  template <class T>
  std::span<const T> keep(std::span<const T> values);
  void count(std::size_t nodes, std::size_t at);
  void attach(const Subtree& subtree, YAML::anchor_t anchor);
  void open(Node::Kind kind, const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style);
  void close();

  std::vector<Entry> pairUp(std::span<const Node* const> children);
  bool mendFlowEntry(Entry& entry, std::vector<Entry>& before);
  void merge(const Node& value, std::vector<Entry>& inherited);
  void dropRepeats(std::vector<Entry>& entries, std::size_t written);

  const TextFile& source_;
  std::pmr::polymorphic_allocator<> arena_;
  Diagnostics& diagnostics_;
  std::vector<OpenNode> open_;
  std::vector<const Node*> children_;
  std::vector<Subtree> anchors_;
  std::size_t nodeCount_ = 0;
  std::size_t documentStart_ = 0;
  const Node* lastScalar_ = nullptr;
  const Node* root_ = nullptr;
};

}  // namespace uisfx::document
