#pragma once

#include <uisfx/bank/bank.hpp>
#include <uisfx/recipe/pack.hpp>

namespace uisfx::recipe {

/// What an app needs of a pack: its plans and rules, without its words and their places.
bank::Bank bankOf(const Pack& pack);

}  // namespace uisfx::recipe
