#include "refining/minimise.hpp"

#include <LBFGS.h>

#include <limits>
#include <stdexcept>

namespace uisfx::fit {
namespace {

struct OutOfEvaluations {};

}  // namespace

std::vector<double> minimise(const Objective& objective, std::size_t variables, int evaluations) {
  constexpr double kLongestStep = 2.5;
  constexpr double kNever = std::numeric_limits<double>::infinity();
  const auto size = static_cast<Eigen::Index>(variables);
  Eigen::VectorXd best = Eigen::VectorXd::Zero(size);
  Eigen::VectorXd bestSlopes = best;
  double least = kNever;
  // A backtracking line search wants the gradient only where the value has fallen.
  auto evaluate = [&](const Eigen::VectorXd& point, Eigen::VectorXd& slopes) {
    if (!((point - best).lpNorm<Eigen::Infinity>() <= kLongestStep)) return kNever;
    if (least == kNever || point != best) {
      if (evaluations-- <= 0) throw OutOfEvaluations{};
      const double value = objective.value({point.data(), variables});
      if (!(value < least)) return kNever;
      least = value;
      best = point;
      if (evaluations == 0) throw OutOfEvaluations{};
      objective.gradient({bestSlopes.data(), variables});
    }
    slopes = bestSlopes;
    return least;
  };

  LBFGSpp::LBFGSParam<double> settings;
  settings.m = 12;
  settings.linesearch = LBFGSpp::LBFGS_LINESEARCH_BACKTRACKING_ARMIJO;
  settings.max_linesearch = 9;
  settings.epsilon = settings.epsilon_rel = 1e-7;
  for (bool again = variables > 0; again;) {
    const double before = least;
    Eigen::VectorXd point = best;
    double value = 0;
    try {
      LBFGSpp::LBFGSSolver<double>(settings).minimize(evaluate, point, value);
      again = false;
    } catch (const OutOfEvaluations&) {
      again = false;
    } catch (const std::logic_error&) {  // The curvature that it learned no longer holds.
      again = least < before;
    } catch (const std::runtime_error&) {  // Its line search found nothing.
      again = least < before;
    }
  }
  return {best.begin(), best.end()};
}

}  // namespace uisfx::fit
