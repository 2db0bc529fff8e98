// Compiles the kernels for each instruction set, and chooses among the results.
#include <uisfx/core/error.hpp>
#include <uisfx/dsp/elementary.hpp>
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/simd.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <numbers>

#include "kernel_constants.hpp"
#include "series.hpp"

// Highway 1.0 does not compile when -march makes this target the baseline, unless it is asked for.
#if defined(__AVXVNNI__) && defined(__AVX512VBMI2__)
#define HWY_WANT_AVX3_DL
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace uisfx::dsp::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

#include "kernels/lanes-inl.hpp"

#include "kernels/levels-inl.hpp"

#include "kernels/filters-inl.hpp"
#include "kernels/measures-inl.hpp"
#include "kernels/sources-inl.hpp"

const Kernels* compiledKernels() {
  static constexpr Kernels kAll{addPartial,   addSteadyPartial,
                                harmonics,    modulatedSine,
                                noise,        addScaled,
                                fade,         decay,
                                applyCurve,   addHump,
                                saturate,     roundToSteps,
                                toPcm16,      peak,
                                peakBetween,  dot,
                                sum,          filter,
                                addConvolved, addInterpolated,
                                allpass,      reverberate};
  return &kAll;
}

}  // namespace
}  // namespace uisfx::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace uisfx::dsp {
namespace {

HWY_EXPORT(compiledKernels);

const Kernels* kernelsFor(std::string_view name) {
  std::string names;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    if (name.empty() || name == hwy::TargetName(target)) {
      hwy::GetChosenTarget().Update(target);
      return HWY_DYNAMIC_DISPATCH(compiledKernels)();
    }
    names += names.empty() ? "" : ", ";
    names += hwy::TargetName(target);
  }
  throw Error("unknown SIMD target '" + std::string(name) + "'; this machine runs " + names);
}

const Kernels*& chosenKernels() {
  static const char* const wanted = std::getenv("UISFX_SIMD");
  static const Kernels* chosen = kernelsFor(wanted == nullptr ? "" : wanted);
  return chosen;
}

}  // namespace

const Kernels& kernels() { return *chosenKernels(); }

std::vector<std::string> simdTargets() {
  std::vector<std::string> names;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    names.emplace_back(hwy::TargetName(target));
  }
  return names;
}

void useSimdTarget(std::string_view name) {
  const Kernels*& chosen = chosenKernels();
  chosen = kernelsFor(name);
}

}  // namespace uisfx::dsp
#endif
