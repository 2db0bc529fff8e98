#pragma once

#include <uisfx/document/table.hpp>

// Nearly every line of this module reads or reports YAML, so its sources use those names bare.
namespace uisfx::recipe {
using namespace document;
}
