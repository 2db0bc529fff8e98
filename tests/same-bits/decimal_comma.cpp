// Preloaded into a tool, this adopts the environment's locale as an app might, which the tools
// themselves never do, and ends the process unless that locale writes a decimal comma.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <locale>
#include <sstream>
#include <string_view>

namespace {

[[gnu::constructor]] void adoptLocale() {
  std::locale::global(std::locale(""));
  std::ostringstream stream;
  stream << 0.5;
  std::array<char, 8> printed{};
  std::snprintf(printed.data(), printed.size(), "%.1f", 0.5);
  if (stream.str() != "0,5" || std::string_view(printed.data()) != "0,5") std::abort();
  std::fputs("decimal comma in force\n", stderr);
}

}  // namespace
