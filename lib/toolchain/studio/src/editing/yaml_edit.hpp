#pragma once

#include <uisfx/document/yaml_edit.hpp>

namespace uisfx::studio {
using document::Aliases;
using document::parseYaml;
using document::stepsOf;
}  // namespace uisfx::studio
