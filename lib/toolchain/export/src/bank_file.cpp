#include <uisfx/core/error.hpp>
#include <uisfx/export/bank_file.hpp>
#include <uisfx/platform/files.hpp>

#include <cstdint>
#include <utility>

namespace uisfx::exporting {

bank::Bank readBankFile(const std::filesystem::path& file) {
  const std::string bytes = readFile(file, UINT32_MAX);
  auto read = bank::readBank({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
  if (!read) throw Error(file.string() + ": " + read.failure().message);
  return std::move(*read);
}

bool isBankFile(const std::filesystem::path& file) {
  if (file.extension() == bank::kExtension || file.stem().extension() == bank::kExtension)
    return true;
  std::error_code missing;
  return std::filesystem::is_regular_file(file, missing) &&
         readStart(file, bank::kMagic.size()) == bank::kMagic;
}

}  // namespace uisfx::exporting
