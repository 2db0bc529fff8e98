#include <uisfx/core/version.hpp>

namespace uisfx {

std::string_view version() { return UISFX_VERSION; }

}  // namespace uisfx
