#pragma once

#include <uisfx/bank/bank.hpp>
#include <uisfx/recipe/pack.hpp>

#include <functional>

namespace uisfx::recipe {

/// What an app needs of a pack: its plans and rules, without its words and their places.
bank::Bank bankOf(const Pack& pack, const std::function<bool(const Cue&)>& isWanted = {});

}  // namespace uisfx::recipe
