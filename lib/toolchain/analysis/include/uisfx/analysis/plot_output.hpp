#pragma once

#include <uisfx/platform/outputs.hpp>

namespace uisfx::analysis {

/// What encodePng() makes of a plot or a sheet. It is known by its encoder's layout and its ground.
OutputKind plotOutput();

/// What is wrong with this as the name of a plot; empty if nothing is.
std::string whyNotPng(const std::string& name);

}  // namespace uisfx::analysis
