#pragma once

#include <string>

namespace uisfx::exporting {

/// Replaces the random serial number that libsndfile gives an Ogg stream with a fixed one.
void fixOggSerial(std::string& file);

}  // namespace uisfx::exporting
