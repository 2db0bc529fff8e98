#include <uisfx/export/text.hpp>
#include <uisfx/json/writer.hpp>

#include <openssl/evp.h>

namespace uisfx::exporting {
namespace {

/// The size of a line separator or direction mark at the start of `text`, or 0. Compilers reject
/// direction marks because they can disguise code.
std::size_t sizeOfControl(std::string_view text) {
  if (static_cast<unsigned char>(text.front()) <= ' ' || text.front() == '\x7f') return 1;
  const std::string_view start = text.substr(0, 3);
  const bool isControl = (start >= "\xE2\x80\xA8" && start <= "\xE2\x80\xAE") ||
                         (start >= "\xE2\x81\xA6" && start <= "\xE2\x81\xA9");
  return isControl ? 3 : 0;
}

}  // namespace

std::string markupText(std::string_view text) {
  std::string valid = json::validUtf8(text);
  // XML has no U+FFFE or U+FFFF.
  for (std::size_t at = 0; (at = valid.find("\xEF\xBF", at)) != std::string::npos; at += 3) {
    if (valid[at + 2] == '\xBE' || valid[at + 2] == '\xBF') valid[at + 2] = '\xBD';
  }
  std::string escaped;
  for (const char letter : valid) {
    if (std::string_view("<>&\"'").find(letter) != std::string_view::npos) {
      escaped += "&#" + std::to_string(int{letter}) + ";";
    } else {
      escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
  return escaped;
}

std::string base64(std::string_view bytes) {
  std::string text((bytes.size() + 2) / 3 * 4 + 1, '\0');
  text.resize(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()),
                              reinterpret_cast<const unsigned char*>(bytes.data()),
                              static_cast<int>(bytes.size())));
  return text;
}

std::string docComment(std::string_view text) {
  if (text.empty()) return "";
  std::string comment = "/** ";
  while (!text.empty()) {
    const std::size_t control = sizeOfControl(text);
    const char next = control > 0 ? ' ' : text.front();
    text.remove_prefix(control > 0 ? control : 1);
    // Kotlin's and Swift's comments nest, so an opening mark does as much harm as a closing one.
    const char last = comment.back();
    if ((last == '*' && next == '/') || (last == '/' && next == '*') ||
        (last == '?' && next == '?')) {
      comment += ' ';
    }
    if (next != ' ' || last != ' ') comment += next;
  }
  return comment + (comment.back() == ' ' ? "*/" : " */");
}

}  // namespace uisfx::exporting
