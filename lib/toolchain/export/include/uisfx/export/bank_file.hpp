#pragma once

#include <uisfx/bank/bank.hpp>

#include <filesystem>

namespace uisfx::exporting {

/// Throws an Error that starts with the file's name.
bank::Bank readBankFile(const std::filesystem::path& file);

/// Whether the file has a bank's extension or, whatever its name, starts as one does.
bool isBankFile(const std::filesystem::path& file);

}  // namespace uisfx::exporting
