#include <uisfx/document/document.hpp>
#include <uisfx/platform/files.hpp>

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <istream>
#include <memory_resource>
#include <streambuf>

#include "tree_builder.hpp"
#include "yaml_quirks.hpp"
#include "yaml_syntax.hpp"

namespace uisfx::document {
namespace {

/// Feeds the parser, and stops it reading far past the limits. yaml-cpp holds back every token of
/// a bracketed value that might prove to be a key, so 8 MiB of `[` would cost it 2 GB and seconds
/// before the builder saw one node.
class GuardedInput : public std::streambuf {
 public:
  GuardedInput(const TextFile& source, const TreeBuilder& builder)
      : source_(source), text_(textForParser(source.text())), builder_(builder) {}

 private:
  static constexpr std::size_t kChunk = 4096;

  int_type underflow() override {
    const std::string_view chunk = std::string_view(text_).substr(given_, kChunk);
    if (chunk.empty()) return traits_type::eof();
    if (builder_.nodeCount() != built_) {
      built_ = builder_.nodeCount();
      waiting_ = depth_ = 0;
      waitingSince_ = given_;
    }
    // Each of these characters comes before one node.
    for (const char letter : chunk) {
      const bool opens = letter == '[' || letter == '{';
      if (opens) ++depth_;
      if ((letter == ']' || letter == '}') && depth_ > 0) --depth_;
      if (opens || letter == ',' || letter == ':') ++waiting_;
    }
    if (depth_ > kChunk) throw tooDeep(source_, waitingSince_);
    if (waiting_ > kMostNodes) throw tooManyNodes(source_, given_);
    char* first = text_.data() + given_;
    setg(first, first, first + chunk.size());
    given_ += chunk.size();
    return traits_type::to_int_type(*first);
  }

  const TextFile& source_;
  std::string text_;
  const TreeBuilder& builder_;
  std::size_t given_ = 0;
  std::size_t built_ = 0;
  std::size_t waiting_ = 0;
  std::size_t waitingSince_ = 0;
  std::size_t depth_ = 0;
};

struct ParsedFile {
  std::shared_ptr<const TextFile> source;
  std::pmr::monotonic_buffer_resource arena;
  Node root;
};

Node parseYaml(ParsedFile& file, Diagnostics& diagnostics) {
  const TextFile& source = *file.source;
  requireText(source);
  checkDirectives(source);
  TreeBuilder builder(source, file.arena, diagnostics);
  GuardedInput input(source, builder);
  std::istream stream(&input);
  stream.exceptions(std::ios::badbit);
  try {
    YAML::Parser parser(stream);
    // The builder refuses anything in a later document; a closing `---` makes an empty one.
    if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
  } catch (const YAML::Exception& error) {
    throw explainSyntaxError(source,
                             builder.context(error.msg, static_cast<std::size_t>(error.mark.pos)));
  }
  if (builder.root() == nullptr || builder.root()->kind == Node::Kind::Null) {
    throw unparsable(source, 0, 0, "the file is empty");
  }
  return *builder.root();
}

std::shared_ptr<ParsedFile> brokenFile(const std::filesystem::path& path, std::string_view bytes) {
  auto file = std::make_shared<ParsedFile>();
  file->source = std::make_shared<const TextFile>(path, bytes);
  file->root = {.kind = Node::Kind::Broken, .source = file->source.get()};
  return file;
}

}  // namespace

const Node* Node::find(std::string_view key) const {
  const auto entry =
      std::ranges::find(entries, key, [](const Entry& each) { return each.key->text; });
  return entry == entries.end() ? nullptr : entry->value;
}

Document Document::parse(const std::filesystem::path& path, std::string_view bytes,
                         Diagnostics& diagnostics) {
  const bool fits = bytes.size() <= kLargestFile;
  const auto file = brokenFile(path, fits ? bytes : "");
  try {
    if (!fits) throw unparsable(*file->source, 0, 0, "the file is larger than the limit of 8 MiB");
    file->root = parseYaml(*file, diagnostics);
  } catch (Unparsable& problem) {
    diagnostics.add(std::move(problem.diagnostic));
  }
  return Document({file, &file->root});
}

Document Document::load(const std::filesystem::path& path, Diagnostics& diagnostics) {
  try {
    return parse(path, readFile(path, kLargestFile), diagnostics);
  } catch (const Error& error) {
    diagnostics.error({}, error.what());
    const auto file = brokenFile(path, "");
    return Document({file, &file->root});
  }
}

}  // namespace uisfx::document
