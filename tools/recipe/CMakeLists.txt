uisfx_add_tool(recipe uisfx::cli uisfx::pipeline uisfx::recipe uisfx::analysis uisfx::fit
  uisfx::grow uisfx::import uisfx::mutate uisfx::scenario)
