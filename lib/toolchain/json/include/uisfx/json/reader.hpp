#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace uisfx::json {

/// A JSON value that knows where it stands, so that every refusal is an Error that names the field.
class Node {
 public:
  static Node parse(std::string_view text);

  /// Throws "<field> must be <what>" unless `holds`.
  void expect(bool holds, std::string_view what) const;

  std::optional<Node> find(const std::string& key) const;
  Node operator[](const std::string& key) const;
  std::vector<std::string> keys() const;
  std::vector<Node> items() const;

  double number(double min, double max) const;
  int integer(int min, int max = std::numeric_limits<int>::max()) const;
  bool flag() const;
  const std::string& text() const;
  /// A valid name for a pack or cue.
  const std::string& name() const;
  const std::string& sha256() const;

 private:
  Node(std::shared_ptr<const void> json, std::string place)
      : json_(std::move(json)), place_(std::move(place)) {}

  std::string placeOf(const std::string& key) const;

  std::shared_ptr<const void> json_;  ///< The parser's own type, which stays out of this header.
  std::string place_;
};

}  // namespace uisfx::json
