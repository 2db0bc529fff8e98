#pragma once

#include <uisfx/platform/files.hpp>

#include <sstream>
#include <string>
#include <vector>

#include "support/shell.hpp"

namespace uisfx::test {

struct CodeBlock {
  std::string language;
  std::vector<std::string> lines;

  std::string text() const {
    std::string all;
    for (const std::string& line : lines) all += line + "\n";
    return all;
  }
};

inline std::vector<CodeBlock> codeBlocksOf(const std::string& page) {
  std::istringstream text(readFile(sourceDir() / "docs" / page, 1 << 20));
  std::vector<CodeBlock> blocks;
  bool inside = false;
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with("```")) {
      inside = !inside;
      if (inside) blocks.push_back({line.substr(3)});
    } else if (inside) {
      blocks.back().lines.push_back(line);
    }
  }
  return blocks;
}

}  // namespace uisfx::test
